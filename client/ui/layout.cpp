#include "client/ui/layout.h"

namespace marbles::client {

Rect Rect::take_top(float size, float gap) {
  const Rect strip{left, top, width, size};
  top += size + gap;
  height -= size + gap;
  return strip;
}

Rect Rect::take_bottom(float size, float gap) {
  const Rect strip{left, bottom() - size, width, size};
  height -= size + gap;
  return strip;
}

Rect Rect::take_left(float size, float gap) {
  const Rect strip{left, top, size, height};
  left += size + gap;
  width -= size + gap;
  return strip;
}

Rect Rect::take_right(float size, float gap) {
  const Rect strip{right() - size, top, size, height};
  width -= size + gap;
  return strip;
}

std::vector<Rect> grid_in(const Rect& area, std::size_t columns, std::size_t rows, float gap) {
  const float across = (area.width + gap) / static_cast<float>(std::max<std::size_t>(columns, 1));
  const float down = (area.height + gap) / static_cast<float>(std::max<std::size_t>(rows, 1));
  std::vector<Rect> cells;
  cells.reserve(columns * rows);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      cells.push_back({area.left + across * static_cast<float>(column),
                       area.top + down * static_cast<float>(row), across - gap, down - gap});
    }
  }
  return cells;
}

}  // namespace marbles::client
