#pragma once

#include <cstddef>
#include <span>

#include "common/watch/pack_pilot.h"

namespace marbles {

/// Follows the racers in `slots`, none of which has made a touch that counts in this tick. Riding on the pack
/// is as good as touching the trough under it. `racers` are the pack's.
void follow_adrift(const Pack& pack, std::span<Racer> racers, std::span<const std::size_t> slots);

}  // namespace marbles
