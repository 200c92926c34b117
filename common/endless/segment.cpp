#include "common/endless/segment.h"

#include <cmath>
#include <utility>

#include "common/kit/profile.h"
#include "common/random/hasher.h"

namespace marbles {
namespace {

void add_fixture(Solids& solids, const Fixture& fixture, Cell origin) {
  const Vec3 position = position_of(fixture, origin);
  const Vec3 on_deck =
      position + world_up * (floor_thickness + surface_height(std::abs(fixture.offset.z), 1) - 0.03F);
  const Vec2 fan = facing(heading_of(fixture.pose), {0.4F, 1});
  switch (fixture.kind) {
    case Fixture::Kind::bumper:
      solids.pins.push_back({on_deck, 0.16F, 0.45F});
      break;
    case Fixture::Kind::peg:
      solids.pins.push_back({on_deck, 0.06F, 0.36F});
      break;
    case Fixture::Kind::fan:
      solids.blocks.push_back(
          {merged(box_around(position + at_height(fan, 2), 0), box_around(position - at_height(fan, 0), 0))});
      break;
    case Fixture::Kind::cave:
      for (const Column& column : cave_columns(fixture.pose))
        solids.blocks.push_back(block_of(column, origin));
      break;
  }
}

std::uint64_t hash_of(const Rail& rail, const std::vector<Rail>& branches, const Terrain& terrain) {
  Hasher hasher;
  hasher.add(terrain.origin().x, terrain.origin().level, terrain.origin().z);
  for (const Span& span : rail) hasher.add(span.end.position, span.end_mm, span.zone);
  for (const Rail& branch : branches) {
    for (const Span& span : branch) hasher.add(span.end.position, span.end_mm, span.zone);
  }
  const auto& [channel, blocks, pins] = terrain.solids();
  for (const auto& [span, roofed, on_branch, junction] : channel) {
    hasher.add(span.start.position, span.start.heading, span.start.flare, span.length, span.curvature,
               span.height.linear, span.height.square);
    hasher.add(span.height.cube, span.end_mm, span.first, span.last, span.flare_rate, span.hole.value_or(-1),
               roofed, on_branch, junction.end);
  }
  for (const auto& [box, downhill, cut_by] : blocks) hasher.add(box.low, box.high, downhill, cut_by.end);
  for (const auto& [foot, radius, height] : pins) hasher.add(foot, radius, height);
  return hasher.value();
}

}  // namespace

const Rail& Segment::rail_at(LinePlace place) const {
  for (const Rail& branch : branches) {
    if (place.on_branch && branch.front().start_mm <= place.mm && place.mm <= branch.back().end_mm)
      return branch;
  }
  return rail;
}

Vec3 position_of(const Fixture& fixture, Cell origin) {
  return metres_from(origin, fixture.pose.cell) +
         at_height(facing(heading_of(fixture.pose), fixture.offset), 0);
}

Segment build_segment(std::int32_t index, Layout layout, std::int64_t start_mm) {
  const Cell origin = layout.placements.front().pose.cell;
  auto [rail, branches, solids] = lay_trackwork(layout, origin, start_mm);
  if (index == 0) solids.channel.front().span.first = Ending::bare;
  for (const Fixture& fixture : layout.fixtures) add_fixture(solids, fixture, origin);
  for (const Column& column : layout.island) solids.blocks.push_back(block_of(column, origin));

  Terrain terrain(origin, std::move(solids));
  const std::uint64_t hash = hash_of(rail, branches, terrain);
  return {index, std::move(layout), std::move(rail), std::move(branches), std::move(terrain), hash};
}

}  // namespace marbles
