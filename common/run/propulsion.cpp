#include "common/run/propulsion.h"

namespace marbles {

void propel(Bodies& bodies, std::size_t marble, const Seat& seat, const Rules& rules) {
  const ZoneEffect& zone =
      rules.zones[static_cast<std::size_t>(zone_around(seat.rail, bodies.position[marble]))];
  const Footing footing{seat.rail, bodies.velocity[marble],
                        bodies.touch[marble].supported || bodies.touch[marble].carried, zone.grip};
  const Effort effort = drive(seat.controls, seat.input, footing, seat.car, rules.controls);
  const bool in_zone = &zone != &rules.zones.front();
  bodies.push.set(marble,
                  in_zone ? effort.push + push_of(zone, seat.rail, footing.velocity, rules.physics.gravity)
                          : effort.push);
  bodies.material[marble] = material_in(zone, seat.car.material);
  bodies.velocity.set(marble, footing.velocity + effort.kick);
}

void set_rolling(Bodies& bodies, std::size_t marble, const Station& station, const Rules& rules) {
  const float radius = rules.physics.marble_radius;
  bodies.place(marble, station.position + world_up * radius,
               forward_of(station) * rules.progress.respawn_speed, radius);
}

}  // namespace marbles
