#include "client/meshes/loop_island.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "common/loop/decor.h"

namespace marbles::client {
namespace {

// Metres from the nearest track.
constexpr float level_ground = 5.5F;
constexpr float nearest_shore = 6.5F;
constexpr float farthest_shore = 12;

/// From 0 to 1, in swells that are four cells across.
float swell_at(const Family& family, std::int32_t x, std::int32_t z) {
  const auto along = [&](std::int32_t row) {
    return mix(family.rng(x >> 2, row).real(0, 1), family.rng((x >> 2) + 1, row).real(0, 1),
               static_cast<float>(x & 3) / 4);
  };
  return mix(along(z >> 2), along((z >> 2) + 1), static_cast<float>(z & 3) / 4);
}

float metres_to_track(const Loop& loop, Vec2 place) {
  float nearest = 1000;
  for (const Part& part : loop.parts) {
    for (const Span& span : part.lanes.front())
      nearest = std::min(nearest, length(from_above(span.start.position) - place));
  }
  return nearest;
}

/// Whether the ring winds round a place.
bool is_infield(const Loop& loop, Vec2 place) {
  std::int32_t winding = 0;
  Vec2 from = from_above(loop.parts[loop.ring_parts - 1].lanes.front().front().start.position) - place;
  for (const Part& part : std::span(loop.parts).first(loop.ring_parts)) {
    const Vec2 to = from_above(part.lanes.front().front().start.position) - place;
    const bool passes_right = dot(right_of(from), to) > 0;
    if ((from.z > 0) != (to.z > 0) && passes_right == (to.z > 0)) winding += passes_right ? 1 : -1;
    from = to;
  }
  return winding != 0;
}

}  // namespace

std::vector<Column> loop_island(const Loop& loop) {
  const Family family = Family("loop island").child(hash_of(loop));
  const Family shores = family.child("shore");
  const Family hills = family.child("hills");
  const Clearings clearings(loop);
  const Region region = clearings.region();
  std::vector<Column> columns;
  for (std::int32_t x = region.x; x < region.end_x; ++x) {
    for (std::int32_t z = region.z; z < region.end_z; ++z) {
      const Vec2 place = from_above(metres_from({}, {x, 0, z}));
      const float away = metres_to_track(loop, place);
      const float inland = is_infield(loop, place)
                               ? farthest_shore
                               : mix(nearest_shore, farthest_shore, swell_at(shores, x, z)) - away;
      if (inland <= 0) continue;
      const float hill = bounded(away - level_ground, 0, 3) * std::max(swell_at(hills, x, z) - 0.45F, 0.F);
      const auto top = inland < 2 && away > level_ground ? -2 : 2 * static_cast<std::int32_t>(hill * 2.4F);
      const auto depth = static_cast<std::int32_t>(inland * 2.2F) + family.rng(x, z).between(6, 11);
      const std::int32_t canopy = clearings.distance(x, z) > 0 ? levels_per_cell : 0;
      columns.push_back({x, z, -depth, top, canopy});
    }
  }
  return columns;
}

}  // namespace marbles::client
