#pragma once

#include "client/render/frame.h"

namespace marbles::client {

/// The void, with its clouds and stars. It is drawn after the solids, so only where it shows.
class SkyPass {
 public:
  explicit SkyPass(const Quality& quality);

  void draw(const Frame& frame) const;

 private:
  gl::Program sky_;
  gl::Program starlight_;
  gl::Geometry dome_ = gl::Geometry({3});
  gl::Geometry stars_ = gl::Geometry({3, 3});
};

}  // namespace marbles::client
