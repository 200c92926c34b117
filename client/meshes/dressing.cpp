#include "client/meshes/dressing.h"

#include <tuple>

#include "client/meshes/fittings.h"
#include "client/meshes/garden.h"
#include "client/meshes/island_mesh.h"
#include "client/meshes/part_mesh.h"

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

/// From 0 to just under 1: how far along the segment the rail comes nearest to a point.
float order_of(const Segment& segment, Vec3 point) {
  const auto nearest = std::ranges::min_element(
      segment.rail, {}, [&](const Span& span) { return length(span.start.position - point); });
  return static_cast<float>(nearest - segment.rail.begin()) / static_cast<float>(segment.rail.size());
}

}  // namespace

std::vector<PlacedMesh> placed_meshes_of(const Segment& segment, Cell origin, const Palette& palette) {
  const Cell own = segment.origin();
  const IslandLook look = look_of(segment, palette);
  const Ground ground(segment.layout.island, own);
  const std::vector<Part> parts = lay_parts(segment.layout, own);

  std::vector<PlacedMesh> placed_meshes;
  const auto add = [&](std::string name, Vec3 position, Vec2 heading, const Mesh& mesh,
                       Mount mount = Mount::fixed) {
    if (mesh.indices.empty()) return;
    placed_meshes.push_back({std::move(name),
                             "segment " + std::to_string(segment.index),
                             placed_meshes.size(),
                             metres_from({}, own) + position,
                             heading,
                             {}});
    placed_meshes.back().mesh.add(mesh, {metres_from(origin, own)});
    placed_meshes.back().pivot = metres_from(origin, own) + position;
    placed_meshes.back().mount = mount;
  };
  for (const Part& part : parts) {
    if (part.lanes.front().front().airborne) continue;
    const Pose pose = part.placement.pose;
    add(part.name(), metres_from(own, pose.cell), heading_of(pose),
        part_mesh(part, stands_on(ground, part.placement) ? look.palette : palette,
                  markings_of(segment.layout, static_cast<std::size_t>(&part - parts.data()))));
  }
  for (const Mesh& rock : {island_mesh(ground, look), island_mesh({caves_of(segment.layout), own}, look)}) {
    if (rock.indices.empty()) continue;
    const Box box = rock.bounds();
    add(placed_meshes.back().name.ends_with("island") ? "cave" : std::string(look.name) + " island",
        at_height(from_above(mix(box.low, box.high, 0.5F)), box.high.y), {1, 0}, rock);
  }
  for (const std::vector<Ornament>& ornaments :
       {fittings_of(segment, parts, palette), plant_garden(ground, look)}) {
    for (const auto& [name, foot, mesh, mount] : ornaments) add(std::string(name), foot, {1, 0}, mesh, mount);
  }
  return placed_meshes;
}

Mesh segment_mesh(const Segment& segment, const Palette& palette) {
  const std::vector<PlacedMesh> placed_meshes = placed_meshes_of(segment, segment.origin(), palette);
  // Loose things come last, because they are not drawn from as far off.
  std::vector<std::tuple<bool, float, const PlacedMesh*>> row;
  for (const PlacedMesh& placed : placed_meshes) {
    if (placed.name != glass_tunnel)
      row.emplace_back(placed.mount == Mount::loose, order_of(segment, placed.pivot), &placed);
  }
  std::ranges::sort(row);
  Mesh mesh;
  for (const auto& [loose, order, placed] : row)
    mesh.add_part(placed->mesh, placed->pivot, order, placed->mount);
  return mesh;
}

bool has_glass(const Segment& segment) {
  return tunnel_of(segment) == glass_tunnel && std::ranges::any_of(segment.layout.trims, &Trim::roofed);
}

Mesh glass_mesh(const Segment& segment, const Palette& palette) {
  Mesh mesh;
  for (const Ornament& fitting : fittings_of(segment, lay_parts(segment.layout, segment.origin()), palette)) {
    if (fitting.name == glass_tunnel)
      mesh.add_part(fitting.mesh, fitting.foot, order_of(segment, fitting.foot), fitting.mount);
  }
  return mesh;
}

std::vector<Vec3> loose_ornaments(const Segment& segment) {
  std::vector<Vec3> feet;
  for (const Ornament& ornament :
       plant_garden({segment.layout.island, segment.origin()}, look_of(segment, {}))) {
    if (ornament.mount == Mount::loose) feet.push_back(ornament.foot);
  }
  return feet;
}

}  // namespace marbles::client
