#include "client/scene/dressing.h"

#include <algorithm>
#include <array>

#include "client/scene/furniture.h"
#include "client/scene/island_mesh.h"
#include "client/scene/part_mesh.h"
#include "common/kit/profile.h"
#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

void add_tuft(Mesh& mesh, Vec3 middle, Colour colour, Rng& rng) {
  for (std::int32_t blade = rng.between(2, 4); blade > 0; --blade) {
    const Vec3 foot = middle + Vec3{rng.real(-0.35F, 0.35F), 0, rng.real(-0.35F, 0.35F)};
    mesh.add_cone({foot, 0.06F}, {foot + world_up * rng.real(0.12F, 0.3F), 0}, 4, {colour});
  }
}

/// Trees stand back from the track, or they would hide the next turn.
bool is_beside_track(const Column& column, std::span<const Column> columns) {
  return std::ranges::any_of(columns, [&](const Column& other) {
    return other.canopy == 0 && std::abs(other.x - column.x) <= 1 && std::abs(other.z - column.z) <= 1;
  });
}

/// Only on columns that own the air above them, and within their square metre.
void add_vegetation(Mesh& mesh, std::span<const Column> columns, Cell origin, const Palette& palette) {
  const std::array trees{furniture_named("tree", palette).body, furniture_named("tree-large", palette).body};
  for (const Column& column : columns) {
    if (column.canopy == 0) continue;
    const Box block = box_of(column, origin);
    const Vec3 middle = at_height(from_above(mix(block.low, block.high, 0.5F)), block.high.y);
    Rng rng = Family("vegetation").rng(column.x, column.z);
    if (rng.chance(20) && !is_beside_track(column, columns)) {
      mesh.add(rng.pick(trees),
               {middle, direction(rng.real(-pi, pi)), rng.real(0.38F, 0.5F), rng.real(1, 1.5F)});
    } else if (rng.chance(22)) {
      add_tuft(mesh, middle, rng.chance(25) ? palette.trough : palette.grass * 0.7F, rng);
    }
  }
}

}  // namespace

std::vector<Exhibit> exhibits_of(const Segment& segment, Cell origin, const Palette& palette) {
  const std::string group = "segment " + std::to_string(segment.index);
  std::vector<Exhibit> exhibits;
  for (const Part& part : lay_parts(segment.layout.placements, origin)) {
    const Pose pose = part.placement.pose;
    exhibits.push_back({part.name(), group, exhibits.size(), metres_from({}, pose.cell), heading_of(pose),
                        part_mesh(part, palette, exhibits.empty() ? Markings::checkpoint : Markings::lane)});
  }
  if (const std::vector<Column>& island = segment.layout.island; !island.empty()) {
    exhibits.push_back({"island", group, exhibits.size(), box_of(island.front(), {}).low, {1, 0}, {}});
    add_island(exhibits.back().mesh, island, origin, palette);
  }
  return exhibits;
}

Mesh segment_mesh(const Segment& segment, const Palette& palette) {
  constexpr std::int64_t gate_offset_mm = 150;
  const Terrain& terrain = segment.terrain;
  Mesh mesh;
  for (const Exhibit& exhibit : exhibits_of(segment, terrain.origin, palette)) mesh.add(exhibit.mesh, {});
  // Lowered to stay within the headroom that the track has claimed.
  const Station gate = station_at(terrain.rail, segment.start_mm() + gate_offset_mm);
  mesh.add(goal_gate(palette),
           {.position = gate.position + world_up * wall_height, .heading = gate.heading, .stretch = 0.75F});
  add_vegetation(mesh, segment.layout.island, terrain.origin, palette);
  return mesh;
}

}  // namespace marbles::client
