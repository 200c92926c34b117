#pragma once

#include "client/render/frame.h"

namespace marbles::client {

/// The void, its clouds, stars and planets. It is drawn after the solids, so only where it shows.
class SkyPass {
 public:
  explicit SkyPass(const Quality& quality);

  void draw(const Frame& frame) const;

 private:
  gl::Program sky_;
  gl::Program planets_;
  gl::Geometry dome_ = gl::Geometry({3});
  gl::Geometry quads_ = gl::Geometry(std::initializer_list<GLint>{});
};

}  // namespace marbles::client
