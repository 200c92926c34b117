#include "client/view/sight.h"

#include <algorithm>
#include <vector>

namespace marbles::client {

Landscape landscape_around(const Viewpoint& marble) {
  const Course& course = marble.course;
  const std::int32_t own = course.segment_at(marble.place.mm).index;
  std::vector<const Terrain*> terrains;
  for (std::int32_t index = std::max(own - 4, course.first_index());
       index <= std::min(own + 5, course.last_index()); ++index)
    terrains.push_back(&course.segment(index).terrain);
  return {terrains, marble.origin};
}

bool is_in_sight(const Landscape& landscape, Vec3 from, Vec3 to) {
  constexpr float stride = 0.25F;  // Metres: less than a wall is thick.
  const auto steps = static_cast<std::int32_t>(length(to - from) / stride);
  for (std::int32_t step = 1; step < steps; ++step) {
    const Vec3 place = mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    if (!landscape.contacts_at(place, 0.04F).all().empty()) return false;
  }
  return true;
}

}  // namespace marbles::client
