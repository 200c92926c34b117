#pragma once

#include <cstdint>

#include "common/endless/course.h"

// Where marbles are put back on the line. `turn` counts those put back so far, and spreads them out.

namespace marbles {

struct Spot {
  std::int64_t mm = 0;
  float side = 0;  ///< Metres right of the centreline.
};

/// Metres right of the centreline.
float lane_of(std::uint64_t turn);

/// On the runway after a checkpoint, but no further on than `farthest_mm`.
Spot spot_at_checkpoint(const Segment& segment, std::int64_t farthest_mm, std::uint64_t turn);

/// On level straight track around `anchor_mm`: 70% behind it and 30% ahead, further for a larger field, and
/// never ahead of `lead_mm`.
Spot spot_around(const Course& course, std::int64_t anchor_mm, std::int64_t lead_mm, std::size_t field,
                 std::uint64_t turn);

}  // namespace marbles
