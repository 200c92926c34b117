#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "client/platform/jobs.h"
#include "client/render/frame.h"

namespace marbles::client {

/// Keeps the scene's models on the graphics chip, and draws those parts of them that may show.
class ModelPass {
 public:
  ModelPass(const Quality& quality, Jobs jobs);

  /// Call first in each frame.
  void update(const Scene& scene);

  void draw_shadows(const Frame& frame) const;
  void draw(const Frame& frame, ShownModel::Look look) const;

 private:
  struct Model {
    Task<Mesh> coming = {};
    std::optional<gl::Geometry> geometry = {};
    std::vector<Chunk> chunks = {};

    void upload(const Mesh& mesh);
  };

  void draw_each(const Frame& frame, const gl::Program& program, const glm::mat4& projection,
                 ShownModel::Look look) const;

  Jobs jobs_;
  gl::Program depth_;
  gl::Program solid_;
  gl::Program glass_;
  gl::Program highlight_;
  Palette palette_;                        ///< The one that the models are painted in.
  std::map<std::uint64_t, Model> models_;  ///< By key, for as long as each frame shows or keeps them.
};

}  // namespace marbles::client
