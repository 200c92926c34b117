#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "client/platform/display.h"

namespace marbles::client {

/// One line of text, in pixels.
struct Line {
  std::string text;
  std::int32_t size = 0;
  std::int32_t max_width = 0;   ///< If not zero, longer text is cut short with an ellipsis.
  std::int32_t max_height = 0;  ///< If not zero, it wraps and shrinks instead, until it fits.

  friend auto operator<=>(const Line&, const Line&) = default;
};

struct LineImage {
  Size size;
  std::int32_t left = 0;    ///< Of the picture, from where the line starts.
  std::int32_t ascent = 0;  ///< From the top of the picture down to the baseline, or to the middle one.
  std::int32_t advance = 0;
  std::int32_t font_size = 0;             ///< Less than the line's if it had to shrink.
  std::vector<std::uint8_t> pixels = {};  ///< White or an emoji's colours, as premultiplied RGBA.
};

/// Sets text in the host's fonts, with the shapes and the direction that its script needs.
using Typesetter = std::function<LineImage(const Line&)>;

}  // namespace marbles::client
