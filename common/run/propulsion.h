#pragma once

#include "common/kit/span.h"
#include "common/run/controls.h"

namespace marbles {

/// Who sits at a marble's controls in one tick, and where on the line it is.
struct Seat {
  const Car& car;
  Controls& controls;
  Input input;
  const Station& rail;  ///< The station last reached.
};

/// Sets the forces and the material with which a marble goes into the solver: its driver's, and its zone's.
void propel(Bodies& bodies, std::size_t marble, const Seat& seat, const Rules& rules);

/// Puts a marble down on a station, at the speed of a respawn.
void set_rolling(Bodies& bodies, std::size_t marble, const Station& station, const Rules& rules);

}  // namespace marbles
