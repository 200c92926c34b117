#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/watch/race.h"

namespace marbles {

struct Standing {
  std::uint32_t grid = 0;
  std::int64_t distance_mm = 0;  ///< Negative behind the start line, and never past the finish.
  std::optional<std::int64_t> finish_tick;
};

/// Whether one racer ranks above another: finishers by the moment of crossing, then the rest by distance, and
/// on a tie by the grid.
bool ranks_above(const Racer& a, const Racer& b);

/// From the first down, and no more than `most`.
std::vector<Standing> standings_of(const Race& race, std::size_t most = max_marbles);

/// From 1.
std::size_t rank_of(const Race& race, std::uint32_t grid);

}  // namespace marbles
