#pragma once

#include <vector>

#include "common/kit/rail.h"
#include "common/wfc/occupancy.h"

namespace marbles {

/// The space that a part takes when it is solid: the box around its footprint, down to the ground.
std::vector<Claim> solid_claims(const Placement& placement, std::int32_t headroom);

/// Makes parts solid where that looks built rather than jutting, and claims what they then take.
/// - A low slope becomes an embankment, if nothing passes under it.
/// - A level turn, junction or lane change on the ground becomes a plate, but only if other level track
///   lies along one of its sides. Alone in the open, its corners would stick out for no reason.
void make_solids(std::vector<Part>& parts, Occupancy& occupancy);

}  // namespace marbles
