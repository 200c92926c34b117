#include "common/run/zones.h"

#include <algorithm>

#include "common/kit/profile.h"
#include "common/math/trig.h"

namespace marbles {

Zone zone_around(const Station& station, Vec3 position) {
  constexpr float deepest = -2;  // Metres. In a gap, the rail is only a guess at the flight.
  const Vec3 offset = position - station.position;
  return length(from_above(offset)) <= half_width(1) && offset.y > deepest ? station.zone : Zone::none;
}

Vec3 push_of(const ZoneEffect& zone, const Station& station, Vec3 velocity, float gravity) {
  constexpr float fading = 20;  // Per second.
  const Vec3 forward = forward_of(station);
  const float thrust = std::clamp((zone.push_limit - dot(velocity, forward)) * fading, 0.F, zone.push);
  const Vec2 lean = zone.lean == 0 ? Vec2{1, 0} : direction(zone.lean);
  const Vec3 pull = at_height(station.heading * lean.z, -lean.x) * (gravity * zone.gravity);
  return forward * thrust + right_of(station) * zone.side_push + pull + world_up * gravity;
}

}  // namespace marbles
