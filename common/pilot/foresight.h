#pragma once

#include "common/pilot/viewpoint.h"

// What the autopilot makes of the things ahead that are not turns.

namespace marbles {

/// Whether to jump now: the lip of a gap is here, and the marble would not get across without.
bool must_jump(const Viewpoint& view, float speed, float lead_seconds);

/// Metres right of the centreline at which the way through the pins ahead is widest. Empty if there are none.
std::optional<float> lane_through_pins(const Viewpoint& view);

}  // namespace marbles
