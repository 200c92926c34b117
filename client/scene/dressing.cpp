#include "client/scene/dressing.h"

#include "client/scene/fittings.h"
#include "client/scene/garden.h"
#include "client/scene/island_mesh.h"
#include "client/scene/part_mesh.h"

namespace marbles::client {
namespace {

bool stands_on(const Ground& ground, const Placement& placement) {
  const Cell cell = placement.pose.cell;
  const Column* column = ground.at(2 * cell.x, 2 * cell.z);
  return column != nullptr && column->top <= cell.level && column->top + 4 >= cell.level;
}

Markings markings_of(const Layout& layout, std::size_t part) {
  if (part == 0) return Markings::checkpoint;
  return part < layout.placements.size() && layout.trim_of(part).take_off ? Markings::take_off
                                                                          : Markings::lane;
}

std::vector<Column> caves_of(const Layout& layout) {
  std::vector<Column> columns;
  for (const Fixture& fixture : layout.fixtures) {
    if (fixture.kind == Fixture::Kind::cave)
      std::ranges::copy(cave_columns(fixture.pose), std::back_inserter(columns));
  }
  return columns;
}

}  // namespace

std::vector<Exhibit> exhibits_of(const Segment& segment, Cell origin, const Palette& palette) {
  const Cell own = segment.origin();
  const IslandLook look = look_of(segment, palette);
  const Ground ground(segment.layout.island, own);
  const std::vector<Part> parts = lay_parts(segment.layout, own);

  std::vector<Exhibit> exhibits;
  const auto add = [&](std::string name, Vec3 position, Vec2 heading, const Mesh& mesh) {
    if (mesh.indices.empty()) return;
    exhibits.push_back({std::move(name),
                        "segment " + std::to_string(segment.index),
                        exhibits.size(),
                        metres_from({}, own) + position,
                        heading,
                        {}});
    exhibits.back().mesh.add(mesh, {metres_from(origin, own)});
  };
  for (const Part& part : parts) {
    if (part.lanes.front().front().airborne) continue;
    const Pose pose = part.placement.pose;
    add(part.name(), metres_from(own, pose.cell), heading_of(pose),
        part_mesh(part, stands_on(ground, part.placement) ? look.palette : palette,
                  markings_of(segment.layout, static_cast<std::size_t>(&part - parts.data()))));
  }
  add("fittings", {}, {1, 0}, fittings_mesh(segment, parts, palette));
  add(std::string(look.name) + " island", {}, {1, 0}, island_mesh(ground, look));
  add("cave", {}, {1, 0}, island_mesh({caves_of(segment.layout), own}, look));
  for (const Ornament& ornament : plant_garden(ground, look))
    add(std::string(ornament.name), ornament.foot, {1, 0}, ornament.mesh);
  return exhibits;
}

Mesh segment_mesh(const Segment& segment, const Palette& palette) {
  Mesh mesh;
  for (const Exhibit& exhibit : exhibits_of(segment, segment.origin(), palette)) mesh.add(exhibit.mesh, {});
  return mesh;
}

void add_segment(std::vector<ShownModel>& models, const Segment& segment, Cell origin, const Palette& palette,
                 float seconds) {
  const Vec3 position = metres_from(origin, segment.origin());
  add_rotors(models, segment, position, palette, seconds);
  models.push_back({segment.hash, [&] { return segment_mesh(segment, palette); }, position});
}

}  // namespace marbles::client
