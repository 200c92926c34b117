#pragma once

#include <cstddef>

#include "common/kit/span.h"
#include "common/math/box.h"

// The kinds of thing that a marble can hit.

namespace marbles {

/// Some of a terrain's channel spans, from `first` up to `end`.
struct SpanRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

struct Channel {
  Span span;
  bool roofed = false;     ///< By a tunnel. The span is level and straight.
  bool on_branch = false;  ///< Of a fork that leads on down the line.
  SpanRange junction =
      {};  ///< All lanes of its piece, if that has several. The nearest one shapes the surface.
};

/// Metres that a shoulder drops across its block.
inline constexpr float shoulder_drop = 0.5F;

struct Block {
  Box box;
  Vec2 downhill = {};     ///< Along an axis, if its top is a sloped shoulder.
  SpanRange cut_by = {};  ///< Channel that runs through it, as through a solid piece's plate.
};

/// Of a block's top, right above or below a point.
constexpr float top_at(const Block& block, Vec3 point) {
  if (block.downhill == Vec2{}) return block.box.high.y;
  const Vec3 middle = mix(block.box.low, block.box.high, 0.5F);
  return block.box.high.y - shoulder_drop * (0.5F + dot(from_above(point - middle), block.downhill));
}

/// An upright bumper.
struct Pin {
  Vec3 foot;
  float radius = 0;
  float height = 0;
};

}  // namespace marbles
