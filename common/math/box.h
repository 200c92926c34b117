#pragma once

#include <algorithm>

#include "common/math/vec.h"

namespace marbles {

/// An axis-aligned box.
struct Box {
  Vec3 low;
  Vec3 high;
};

constexpr Box box_around(Vec3 centre, float reach) {
  const Vec3 corner{reach, reach, reach};
  return {centre - corner, centre + corner};
}

constexpr Box merged(const Box& a, const Box& b) {
  return {{std::min(a.low.x, b.low.x), std::min(a.low.y, b.low.y), std::min(a.low.z, b.low.z)},
          {std::max(a.high.x, b.high.x), std::max(a.high.y, b.high.y), std::max(a.high.z, b.high.z)}};
}

constexpr Box moved(const Box& box, Vec3 by) { return {box.low + by, box.high + by}; }

constexpr bool overlap(const Box& a, const Box& b) {
  // Height comes first: the line descends, so it tells most boxes apart.
  return a.low.y <= b.high.y && b.low.y <= a.high.y && a.low.x <= b.high.x && b.low.x <= a.high.x &&
         a.low.z <= b.high.z && b.low.z <= a.high.z;
}

constexpr Vec3 nearest_in(const Box& box, Vec3 point) {
  return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y),
          std::clamp(point.z, box.low.z, box.high.z)};
}

}  // namespace marbles
