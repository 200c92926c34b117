#pragma once

#include "common/loop/draft.h"
#include "common/loop/theme.h"

namespace marbles {

/// A level ring of either handedness, grown from a rectangle by detours and staircases. Its first item is
/// the goal's straight, and its last the straight before that.
Draft grow_ring(const Growth& growth, Rng rng);

/// Pushes a narrow detour through another part of the ring: by two level crossings, or over it on a bridge.
bool try_pierce(Draft& draft, Rng& rng);

}  // namespace marbles
