#include "client/render/line_atlas.h"

#include <algorithm>
#include <utility>

namespace marbles::client {

LineAtlas::LineAtlas(Typesetter typesetter, std::function<void()> before_clearing)
    : before_clearing_(std::move(before_clearing)), typesetter_(std::move(typesetter)) {
  start_afresh({2048, 1024});
}

void LineAtlas::fit(Size picture) {
  if (picture.width > size_.width || picture.height > size_.height) start_afresh(picture);
}

LineAtlas::Entry LineAtlas::find(const Line& line) {
  if (const auto known = entries_.find(line); known != entries_.end()) return known->second;

  LineImage image = typesetter_(line);
  make_room(image.size);
  bind();
  glTexSubImage2D(GL_TEXTURE_2D, 0, x_, shelf_top_, image.size.width, image.size.height, GL_RGBA,
                  GL_UNSIGNED_BYTE, image.pixels.data());
  image.pixels = std::vector<std::uint8_t>();

  const Entry entry{image, x_, shelf_top_};
  x_ += image.size.width;
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + image.size.height);
  return entries_[line] = entry;
}

void LineAtlas::make_room(Size size) {
  if (x_ + size.width > size_.width) {
    x_ = 0;
    shelf_top_ = shelf_bottom_;
  }
  if (size.width <= size_.width && shelf_top_ + size.height <= size_.height) return;
  if (!entries_.empty()) before_clearing_();
  start_afresh(size);
}

void LineAtlas::start_afresh(Size least) {
  entries_.clear();
  x_ = shelf_top_ = shelf_bottom_ = 0;
  size_ = {std::max(size_.width, least.width), std::max(size_.height, least.height)};
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.width, size_.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

}  // namespace marbles::client
