#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/render/frame.h"

namespace marbles::client {

/// Draws all of a scene's marbles with one call for each of its steps.
class MarblePass {
 public:
  explicit MarblePass(const Quality& quality);

  void draw_shadows(const Frame& frame);

  /// Call before anything else is drawn into the picture. It finds the marbles in view. On the low preset it
  /// also draws the near ones' depth, so that no time goes on what they hide, which is most of a pack.
  void begin(const Frame& frame);

  /// From the back to the front, and first the subject's outline wherever something hides it.
  void draw(const Frame& frame);

  /// The near ones again, now bending the light of the picture so far, which has the other marbles in it.
  void refract(GLuint backdrop);

 private:
  using Record = std::array<float, 21>;

  /// Each step has a buffer of its own, so that none is filled again while the graphics chip reads it.
  struct Batch {
    void fill(std::span<const Record> records);
    void draw(GLsizei corners = 4) const { geometry.draw_strips(count, corners); }

    gl::Geometry geometry{{4, 4, 4, 4, 3, 2}, gl::Geometry::Step::quad};
    std::size_t count = 0;
  };

  struct PlainSteps {
    gl::Program depth;
    gl::Program halo;
  };

  gl::Program shadow_;
  gl::Program outline_;
  gl::Program body_;
  std::optional<PlainSteps> plain_;
  gl::Geometry casters_{{4}, gl::Geometry::Step::quad};
  Batch subject_;
  Batch in_view_;
  Batch near_;
  std::vector<Record> records_;  ///< Kept for its memory.
};

}  // namespace marbles::client
