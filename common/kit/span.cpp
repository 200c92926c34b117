#include "common/kit/span.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/math/trig.h"

namespace marbles {

Station station_at(const Span& span, float along) {
  Station station = station_on(span, along);
  station.zone = span.zone;
  return station;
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
