#pragma once

#include "common/loop/draft.h"

// Track that leaves the ring, and holes. They come after the hills, since a hole is made only above track.

namespace marbles {

/// A short dead end, off a straight or straight on from a curve.
bool try_siding(Draft& draft, Rng& rng);

/// A siding that ends in a T.
bool try_tee(Draft& draft, Rng& rng);

/// A branch that ends in a hole above a lower part of the ring: a short cut, or a way back. Some are wide
/// bridges.
bool try_spur(Draft& draft, Rng& rng);

/// Makes holes in some of the bridges' decks.
bool try_chance_falls(Draft& draft, Rng& rng);

}  // namespace marbles
