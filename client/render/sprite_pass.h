#pragma once

#include "client/render/frame.h"

namespace marbles::client {

class SpritePass {
 public:
  SpritePass();

  void draw(const Frame& frame);

 private:
  gl::Program program_;
  gl::Geometry quads_{{4, 4, 4, 1}, gl::Geometry::Step::quad};
};

}  // namespace marbles::client
