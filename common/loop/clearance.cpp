#include "common/loop/clearance.h"

#include <cmath>

#include "common/kit/profile.h"

namespace marbles {

Clearance::Clearance(const std::vector<Part>& parts) {
  std::vector<Box> boxes;
  for (const Part& part : parts) {
    for (const Rail& lane : part.lanes) {
      for (const Span& span : lane) {
        entries_.push_back({&part, &span});
        boxes.push_back(bounds_of(span));
        if (part.solid) boxes.back().low.y = 0;
      }
    }
  }
  index_ = BoxIndex(std::move(boxes));
}

bool Clearance::is_clear(Vec3 foot, float top, float radius, const Part* except) const {
  bool clear = true;
  const Vec3 reach{radius, 0, radius};
  index_.for_each_in({foot - reach, Vec3{foot.x, top, foot.z} + reach}, [&](std::size_t index) {
    const auto [part, span] = entries_[index];
    if (!clear || part == except) return;
    const Station nearest = station_at(*span, locate(*span, foot).along);
    const Vec2 offset = from_above(foot - nearest.position);
    const float beyond = std::abs(dot(offset, nearest.heading)) -
                         (is_cap(span->first) || is_cap(span->last) ? half_width(0) : 0);
    const float beside = std::abs(dot(offset, right_of(nearest.heading))) - half_width(nearest.flare);
    const float underside = part->solid ? 0 : nearest.position.y - floor_thickness;
    clear = length(Vec2{std::max(beyond, 0.F), std::max(beside, 0.F)}) >= radius || underside >= top ||
            nearest.position.y + wall_height <= foot.y;
  });
  return clear;
}

}  // namespace marbles
