#include "common/run/propulsion.h"

#include "common/run/propulsion_lanes.h"

namespace marbles {

[[gnu::flatten]] void propel(Bodies& bodies, std::size_t marble, const Seat& seat, const Rules& rules) {
  propel(bodies, {Driver{marble, &seat.car, &seat.controls, seat.input, seat.rail.zone}}, seat.rail, rules);
}

void set_rolling(Bodies& bodies, std::size_t marble, const Station& station, const Rules& rules) {
  const float radius = rules.physics.marble_radius;
  bodies.place(marble, station.position + world_up * radius,
               forward_of(station) * rules.progress.respawn_speed, radius);
}

}  // namespace marbles
