#pragma once

#include "common/loop/draft.h"

// Each of these adds a way down, and a climb of the same height somewhere before it. So the ring stays closed
// and above the ground, and hills may stand on one another.

namespace marbles {

bool try_hill(Draft& draft, Rng& rng);

/// A turn becomes a quarter or half helix.
bool try_corner_drop(Draft& draft, Rng& rng);

bool try_full_helix(Draft& draft, Rng& rng);

/// A holed end on top of a cup.
bool try_drop_stack(Draft& draft, Rng& rng);

}  // namespace marbles
