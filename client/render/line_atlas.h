#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "client/platform/typesetter.h"
#include "client/render/gl.h"

namespace marbles::client {

/// A texture that collects lines of text as they are needed, each at the exact size at which it is shown.
class LineAtlas {
 public:
  struct Entry {
    LineImage image;  ///< Without its pixels.
    std::int32_t x = 0;
    std::int32_t y = 0;
  };

  /// A full atlas starts afresh. `before_clearing` must then draw whatever refers to it.
  LineAtlas(Typesetter typesetter, std::function<void()> before_clearing);

  /// Makes it as large as a picture, so that one frame's text fits. Call it before the first `find` for that.
  void fit(Size picture);

  Entry find(const Line& line);

  void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

 private:
  void make_room(Size size);
  void start_afresh(Size least);

  std::function<void()> before_clearing_;
  Typesetter typesetter_;
  gl::Object texture_ = gl::make_texture();
  Size size_;
  std::map<Line, Entry> entries_;
  // Lines fill shelves from left to right.
  std::int32_t x_ = 0;
  std::int32_t shelf_top_ = 0;
  std::int32_t shelf_bottom_ = 0;
};

}  // namespace marbles::client
