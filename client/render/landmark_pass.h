#pragma once

#include <cstdint>
#include <map>

#include "client/render/frame.h"

namespace marbles::client {

/// The far landmarks. They are drawn over the sky, and behind all else.
class LandmarkPass {
 public:
  LandmarkPass();

  void draw(const Frame& frame);

 private:
  const gl::Geometry& geometry_of(const Landmark& landmark);

  gl::Program program_;
  std::map<std::uint64_t, gl::Geometry> geometries_;  ///< By variant.
};

/// False only if none of it can be seen.
bool is_in_view(const Landmark& landmark, Vec3 eye, const glm::mat4& projection);

}  // namespace marbles::client
