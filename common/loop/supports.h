#pragma once

#include <vector>

#include "common/loop/loop.h"
#include "common/random/rng.h"

namespace marbles {

/// Pillars where a builder would put them: at both ends of each stretch that has open ground under it, and
/// every few metres between. Lanes side by side share one.
std::vector<Prop> build_supports(const Loop& loop, Rng rng);

}  // namespace marbles
