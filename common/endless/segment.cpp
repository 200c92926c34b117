#include "common/endless/segment.h"

#include <utility>

#include "common/random/hasher.h"

namespace marbles {
namespace {

std::uint64_t hash_of(const Terrain& terrain) {
  Hasher hasher;
  hasher.add(terrain.origin.x, terrain.origin.level, terrain.origin.z);
  for (const Span& span : terrain.rail) {
    hasher.add(span.start.position, span.start.heading, span.length, span.curvature, span.height.linear,
               span.height.square, span.height.cube, span.end_mm);
  }
  for (const Box& block : terrain.blocks.boxes()) hasher.add(block.low, block.high);
  return hasher.value();
}

}  // namespace

Segment build_segment(std::int32_t index, Layout layout, std::int64_t start_mm) {
  const Cell origin = layout.placements.front().pose.cell;
  Rail rail = lay_rail(layout.placements, origin, start_mm);
  if (index == 0) rail.front().first = Ending::bare;
  std::vector<Box> blocks;
  blocks.reserve(layout.island.size());
  for (const Column& column : layout.island) blocks.push_back(box_of(column, origin));

  Terrain terrain = make_terrain(origin, std::move(rail), std::move(blocks));
  const std::uint64_t hash = hash_of(terrain);
  return {index, std::move(layout), std::move(terrain), hash};
}

std::vector<Claim> claims_of(const Layout& layout, std::int32_t headroom) {
  std::vector<Claim> claims = claims_of(layout.island);
  for (const Placement& placement : layout.placements) {
    const std::vector<Claim> own = claims_of(placement, headroom);
    claims.insert(claims.end(), own.begin(), own.end());
  }
  return claims;
}

}  // namespace marbles
