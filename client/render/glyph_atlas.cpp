#include "client/render/glyph_atlas.h"

#include <algorithm>

namespace marbles::client {

GlyphAtlas::GlyphAtlas(std::function<void()> before_clearing) : before_clearing_(std::move(before_clearing)) {
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
}

GlyphAtlas::Glyph GlyphAtlas::glyph(char32_t character, std::int32_t pixels) {
  if (const auto known = glyphs_.find({character, pixels}); known != glyphs_.end()) return known->second;

  GlyphImage image = fonts_.draw(character, pixels);
  if (image.size.width > side || image.size.height > side) image = {};
  make_room(image.size);
  bind();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(GL_TEXTURE_2D, 0, x_, shelf_top_, image.size.width, image.size.height, GL_RED,
                  GL_UNSIGNED_BYTE, image.coverage.data());
  image.coverage = {};

  const Glyph glyph{image, x_, shelf_top_};
  x_ += image.size.width;
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + image.size.height);
  return glyphs_[{character, pixels}] = glyph;
}

void GlyphAtlas::make_room(Size size) {
  if (x_ + size.width > side) {
    x_ = 0;
    shelf_top_ = shelf_bottom_;
  }
  if (shelf_top_ + size.height > side) {
    before_clearing_();
    glyphs_.clear();
    x_ = shelf_top_ = shelf_bottom_ = 0;
  }
}

}  // namespace marbles::client
