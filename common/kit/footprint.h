#pragma once

#include <vector>

#include "common/kit/piece.h"

namespace marbles {

/// Measures a piece's footprint from its own geometry, so that the two cannot disagree. The levels allow
/// for the easing of its ports.
std::vector<Claim> measure_footprint(const Piece& piece);

}  // namespace marbles
