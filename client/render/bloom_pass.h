#pragma once

#include <vector>

#include "client/render/gl.h"

namespace marbles::client {

/// Lets what is bright spill over its surroundings, and darkens the corners a little.
class BloomPass {
 public:
  BloomPass();

  void draw(const gl::Picture& picture, GLuint framebuffer);

 private:
  gl::Program program_;
  gl::Geometry quad_ = gl::Geometry(std::initializer_list<GLint>{});
  Size size_;
  std::vector<gl::Picture> halves_;  ///< Each half as large as the one before.
};

}  // namespace marbles::client
