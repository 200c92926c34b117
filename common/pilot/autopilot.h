#pragma once

#include <cstdint>

#include "common/pilot/pilot.h"
#include "common/pilot/viewpoint.h"
#include "common/run/input.h"

// The autopilot is outside the rules: it only looks at a run and makes inputs, as a person does.

namespace marbles {

/// Personality 0 drives best. The others are drawn around it.
Pilot pilot_number(std::uint32_t number);

/// Metres right of the centreline between which a pilot is content to stay.
struct Corridor {
  float left = 0;
  float right = 0;
};

/// Pure pursuit, in yaw only: the steering that bends the marble's path through a point of the corridor
/// ahead. Aiming in pitch too would press it into climbs and lift it off descents.
std::int8_t pursue(const Pilot& pilot, const Viewpoint& view, const Station& station, Corridor corridor);

/// `spare_speed` is how much faster the pilot would like to go.
std::int8_t throttle_for(float spare_speed);

Input autopilot(const Pilot& pilot, const Viewpoint& view, const Controls& controls);

/// The next input for a run that is not over.
inline Input autopilot(const Pilot& pilot, const Run& run) {
  return autopilot(pilot, viewpoint_of(run), run.state().controls);
}

}  // namespace marbles
