#pragma once

#include <cstdint>

#include "common/pilot/pilot.h"
#include "common/pilot/viewpoint.h"
#include "common/run/input.h"

// The autopilot is outside the rules: it only looks at a run and makes inputs, as a person does.

namespace marbles {

/// Personality 0 drives best. The others are drawn around it.
Pilot pilot_number(std::uint32_t number);

Input autopilot(const Pilot& pilot, const Viewpoint& view, const Controls& controls);

/// The next input for a run that is not over.
inline Input autopilot(const Pilot& pilot, const Run& run) {
  return autopilot(pilot, viewpoint_of(run), run.state().controls);
}

}  // namespace marbles
