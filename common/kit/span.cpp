#include "common/kit/span.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/math/trig.h"

namespace marbles {

Station station_at(const Span& span, float along) {
  // The chord of an arc points halfway through its turn. This form stays accurate as the arc straightens.
  const Vec2 half_turn = direction(span.curvature * along / 2);
  const float chord = span.curvature == 0 ? along : 2 * half_turn.z / span.curvature;
  const Vec2 chord_heading = facing(span.start.heading, half_turn);
  return {span.start.position + at_height(chord_heading * chord, span.height.rise(along)),
          facing(chord_heading, half_turn), span.height.grade(along),
          span.start.flare + span.flare_rate * along, span.zone};
}

std::int64_t distance_at(const Span& span, float along) {
  const float share = std::clamp(along / span.length, 0.F, 1.F);
  return span.start_mm + static_cast<std::int64_t>(share * static_cast<float>(span.end_mm - span.start_mm));
}

Box bounds_of(const Span& span) {
  // Covers the bulge between the stations: at most 0.14 m for the outer wall of the widest arc.
  constexpr float bulge = 0.15F;
  Box box = box_around(span.start.position, 0);
  for (const Station& station : {span.start, span.end}) {
    const Vec3 side = right_of(station) * half_width(station.flare);
    box = merged(box, box_around(station.position + side + world_up * wall_height, bulge));
    box = merged(box, box_around(station.position - side - world_up * floor_thickness, bulge));
  }
  if (is_cap(span.first)) box = merged(box, box_around(span.start.position, half_width(0)));
  if (is_cap(span.last)) box = merged(box, box_around(span.end.position, half_width(0)));
  return box;
}

SpanPoint locate(const Span& span, Vec3 point) {
  constexpr float nearest_to_pivot = 1e-3F;
  constexpr float widest_ratio = 0.5F;  // A little over tan 22.5°.

  const Vec3 offset = point - span.start.position;
  const float ahead = dot(from_above(offset), span.start.heading);
  const float across = dot(from_above(offset), right_of(span.start.heading));

  // The point as seen from the arc's centre, in radii. On a straight this is (1, 0).
  const float outward = std::max(1 - span.curvature * across, nearest_to_pivot);
  const float onward = std::clamp(span.curvature * ahead, -widest_ratio * outward, widest_ratio * outward);
  const float radii = std::sqrt(outward * outward + onward * onward);

  const float along = std::clamp(ahead / outward * arctan_over_ratio(onward / outward), 0.F, span.length);
  return {.along = along,
          .side = (2 * across - span.curvature * (ahead * ahead + across * across)) / (1 + radii),
          .height = offset.y - span.height.rise(along),
          .heading = facing(span.start.heading, Vec2{outward, onward} * (1 / radii)),
          .grade = span.height.grade(along) / radii,
          .bend = span.height.bend(along) / (radii * radii),
          .flare = span.start.flare + span.flare_rate * along};
}

}  // namespace marbles
