#pragma once

#include <cstddef>

#include "common/loop/loop_track.h"
#include "common/watch/pack_pilot.h"

namespace marbles {

/// Whether a racer takes the branches and the short cuts of the lap that it is on. Each does so on every
/// other lap, and half of the field on the first.
bool takes_branches(const LoopTrack& track, const Racer& racer);

/// `look_around` for a loop. The endless line leaves room after each crest, descent and fork, but a loop may
/// turn at once, and may have a hole in its floor.
Intent look_around_loop(const LoopTrack& track, const Pack& pack, std::size_t slot);

}  // namespace marbles
