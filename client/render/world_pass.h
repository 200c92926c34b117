#pragma once

#include <cstdint>
#include <map>

#include "client/render/gl.h"
#include "client/scene/scene.h"

namespace marbles::client {

/// Draws a scene: the sun's shadow map, and then the track, the marble and the sky.
class WorldPass {
 public:
  explicit WorldPass(std::int32_t shadow_texels);

  void draw(const Scene& scene, const gl::Target& target);

 private:
  struct Model {
    gl::Geometry geometry;
    Box bounds;
  };

  /// How the frame is seen.
  struct View {
    glm::mat4 camera;
    glm::mat4 sun;
  };

  void update_models(const Scene& scene);
  void draw_models(const Scene& scene, const gl::Program& program, const glm::mat4& projection,
                   bool highlighted = false) const;
  void draw_highlights(const Scene& scene, const View& view) const;
  void draw_shadows(const Scene& scene, const View& view) const;
  void draw_marble(const ShownMarble& marble) const;
  void begin(const gl::Program& program, const Scene& scene, const View& view) const;

  std::int32_t shadow_texels_;
  gl::Program depth_program_;
  gl::Program terrain_program_;
  gl::Program marble_program_;
  gl::Program sky_program_;
  gl::Program highlight_program_;
  gl::Object shadow_map_;
  gl::Object shadow_framebuffer_{gl::Kind::framebuffer};
  gl::Geometry ball_;
  gl::Geometry dome_;
  Palette palette_;                        ///< The one that the models are painted in.
  std::map<std::uint64_t, Model> models_;  ///< By key, for as long as each frame shows them.
};

}  // namespace marbles::client
