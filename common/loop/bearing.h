#pragma once

#include "common/loop/loop.h"

namespace marbles {

/// A part with a point that is too far from the ground, a solid and every pillar to look carried. Null if
/// there is none.
const Part* find_floating_part(const Loop& loop);

}  // namespace marbles
