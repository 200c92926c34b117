#pragma once

#include "common/loop/draft.h"

// What a straight run of the ring may become. Each returns whether it found room.

namespace marbles {

/// Wide channel between two funnels.
bool try_wide_run(Draft& draft, Rng& rng);

/// The ring splits into two lanes and merges again.
bool try_diamond(Draft& draft, Rng& rng);

bool try_tunnel(Draft& draft, Rng& rng);

/// On the ground beside the ring.
bool try_fan(Draft& draft, Rng& rng);

bool try_banner(Draft& draft, Rng& rng);

}  // namespace marbles
