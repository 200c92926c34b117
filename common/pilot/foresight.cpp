#include "common/pilot/foresight.h"

#include <algorithm>
#include <cmath>

namespace marbles {

bool must_jump(const Viewpoint& view, float speed, float lead_seconds) {
  constexpr float spare_metres = 0.35F;
  const LinePlace place = view.place;
  const std::int64_t lip_mm =
      place.mm + static_cast<std::int64_t>(std::max(speed, 0.F) * lead_seconds * 1000);
  const Rail& rail = view.course.segment_at(lip_mm).rail;
  const Span* first = &span_at(rail, lip_mm);
  if (!first->airborne || first->start_mm < place.mm) return false;

  const Span* last = first;
  while ((last + 1)->airborne) ++last;
  const Vec3 flight = last->end.position - first->start.position;
  const float gravity =
      view.rules.physics.gravity * view.rules.zones[static_cast<std::size_t>(first->zone)].gravity;
  return speed * std::sqrt(-2 * flight.y / gravity) < length(from_above(flight)) + spare_metres;
}

std::optional<float> lane_through_pins(const Viewpoint& view) {
  constexpr float sight = 13;  // Metres.
  constexpr float stride = 0.05F;
  constexpr std::int32_t strides = 11;
  const Segment& segment = view.course.segment_at(view.place.mm);
  if (segment.terrain.solids().pins.empty()) return std::nullopt;
  const Station station = view.station();
  const Vec3 here = station.position - metres_from(view.origin, segment.origin());

  std::vector<Pin> ahead;
  for (const Pin& pin : segment.terrain.solids().pins) {
    const Vec3 offset = pin.foot - here;
    const Vec3 seen{dot(from_above(offset), station.heading), offset.y, dot(offset, right_of(station))};
    if (seen.x > -0.3F && seen.x < sight && std::abs(seen.y) < 0.5F && std::abs(seen.z) < 1.2F)
      ahead.push_back({seen, pin.radius});
  }
  if (ahead.empty()) return std::nullopt;

  const float own_side = dot(view.position - station.position, right_of(station));
  const auto merit = [&](float side) {
    constexpr float ample = 0.35F;
    float room = ample;
    for (const Pin& pin : ahead) room = std::min(room, std::abs(pin.foot.z - side) - pin.radius);
    return room - 0.05F * std::abs(side - own_side);
  };
  float best = 0;
  for (std::int32_t step = -strides; step <= strides; ++step) {
    if (const float side = static_cast<float>(step) * stride; merit(side) > merit(best)) best = side;
  }
  return best;
}

}  // namespace marbles
