#pragma once

#include <vector>

#include "common/physics/pairs.h"
#include "common/physics/tuning.h"

namespace marbles {

/// Two marbles that bounced off each other.
struct Hit {
  Pair pair;
  float speed = 0;  ///< m/s at which they closed.
};

/// Keeps each pair from running into one another in the next substep, and eases apart those that overlap.
/// Marbles have no grip on each other.
void separate_marbles(Bodies& bodies, const Neighbours& neighbours, const PhysicsTuning& tuning,
                      std::size_t lanes, std::vector<Hit>& hits);

}  // namespace marbles
