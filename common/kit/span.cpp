#include "common/kit/span.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/math/trig.h"

namespace marbles {

Station station_at(const Span& span, float along) {
  // The chord of an arc points halfway through its turn. This form stays accurate as the arc straightens.
  const float angle = span.curvature * along / 2;
  const float shortening = sine_over_angle(angle);
  const Vec2 half_turn{small_cosine(angle), angle * shortening};
  const float chord = along * shortening;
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

}  // namespace marbles
