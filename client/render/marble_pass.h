#pragma once

#include <array>
#include <vector>

#include "client/render/frame.h"

namespace marbles::client {

/// Draws all of a scene's marbles with one call for each of its steps.
class MarblePass {
 public:
  explicit MarblePass(const Quality& quality);

  void draw_shadows(const Frame& frame);

  /// From the back to the front, and first the subject's outline wherever something hides it.
  void draw(const Frame& frame);

  /// The near ones again, now bending the light of the picture so far, which has the other marbles in it.
  void refract(const Frame& frame, GLuint backdrop);

 private:
  using Record = std::array<float, 21>;

  void draw_records(const Frame& frame, std::span<const Record> records, GLint pass);

  gl::Program shadow_;
  gl::Program program_;
  gl::Geometry quads_{{4, 4, 4, 4, 3, 2}, gl::Geometry::Step::quad};
  std::vector<Record> records_;
  std::size_t near_ = 0;  ///< How many at the end of those.
};

}  // namespace marbles::client
