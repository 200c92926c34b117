#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <utility>

#include "client/render/fonts.h"
#include "client/render/gl.h"

namespace marbles::client {

/// A texture that collects glyphs as they are needed, each at the exact size at which it is shown.
class GlyphAtlas {
 public:
  static constexpr std::int32_t side = 2048;

  struct Glyph {
    GlyphImage image;  ///< Without its coverage.
    std::int32_t x = 0;
    std::int32_t y = 0;
  };

  /// A full atlas starts afresh. `before_clearing` must then draw whatever refers to it.
  explicit GlyphAtlas(std::function<void()> before_clearing);

  Glyph glyph(char32_t character, std::int32_t pixels);

  void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.name()); }

 private:
  void make_room(Size size);

  std::function<void()> before_clearing_;
  Fonts fonts_;
  gl::Object texture_ = gl::make_texture();
  std::map<std::pair<char32_t, std::int32_t>, Glyph> glyphs_;
  // Glyphs fill shelves from left to right.
  std::int32_t x_ = 0;
  std::int32_t shelf_top_ = 0;
  std::int32_t shelf_bottom_ = 0;
};

}  // namespace marbles::client
