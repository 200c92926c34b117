#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/kit/piece.h"

// Segment 0 is the apron: a level straight that ends at the start line, and so has negative distances.

namespace marbles {

inline constexpr std::int32_t first_raced_segment = 1;

/// Long enough for the full field to stand in two layers.
inline constexpr std::int32_t apron_cells = 128;

/// The entry of the first raced segment.
inline constexpr Pose start_pose{};

std::vector<Placement> lay_apron();

/// Where a marble stands on the grid, in metres from `start_pose.cell`. Slot 0 rests on the middle of the
/// start line. Rows of five fill the apron backwards, the closer the larger the field, and in the end in two
/// layers.
Vec3 grid_slot(std::size_t slot, std::size_t field, float marble_radius);

}  // namespace marbles
