#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/kit/piece.h"
#include "common/kit/span.h"

namespace marbles {

/// The centreline of a row of pieces, continuous in position, heading and grade.
using Rail = std::vector<Span>;

/// Lays the rail of pieces that follow one another, in metres from `origin`. Both ends keep their pieces'
/// own grades.
Rail lay_rail(std::span<const Placement> placements, Cell origin, std::int64_t start_mm);

/// The span that holds a distance; the first or last for a distance outside the rail.
const Span& span_at(const Rail& rail, std::int64_t distance_mm);

/// The station at a distance, clamped to the rail.
Station station_at(const Rail& rail, std::int64_t distance_mm);

}  // namespace marbles
