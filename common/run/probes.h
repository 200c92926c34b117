#pragma once

#include "common/random/hasher.h"
#include "common/run/rules.h"

namespace marbles {

/// Adds what this build's code makes of the rules: two courses, a run in each car, and a run into each
/// set-piece. The inputs are fixed, because the autopilot may change.
void add_probes(Hasher& hasher, const Rules& rules);

}  // namespace marbles
