#include "client/meshes/loop_scenery.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "client/meshes/furniture.h"
#include "client/meshes/garden.h"
#include "client/meshes/loop_island.h"
#include "client/meshes/part_mesh.h"
#include "common/kit/profile.h"

namespace marbles::client {
namespace {

/// Draws a column as the cell of the same number.
constexpr Stance island_stance{.position = {-1, 0, -1}, .scale = metres_per_cell};

Vec3 on_island(Vec3 point) { return point * island_stance.scale + island_stance.position; }

class LoopDresser {
 public:
  LoopDresser(const LoopTrack& track, const Palette& palette)
      : track_(track),
        palette_(palette),
        look_(look_of(track.lap, palette)),
        columns_(loop_island(track.loop)) {
    look_.palette.shell = palette.shell;
    look_.tall_percent /= 2;
  }

  std::vector<PlacedMesh> dress() && {
    const Loop& loop = track_.loop;
    for (std::size_t index = 0; index < loop.parts.size(); ++index) add_part(index);
    add_gate();
    for (std::size_t index = 1; index < loop.fittings.size(); ++index)
      add_prop(loop.fittings[index], "fitting", index);
    for (std::size_t index = 0; index < loop.supports.size(); ++index)
      add_prop(loop.supports[index], "support", index);
    for (std::size_t index = 0; index < loop.decor.size(); ++index) add_decor(loop.decor[index], index);
    add_island();
    return std::move(placed_);
  }

 private:
  void add_part(std::size_t index) {
    const Loop& loop = track_.loop;
    const Part& part = loop.parts[index];
    const bool on_ring = index < loop.ring_parts;
    const Markings lane = on_ring ? Markings::lane : Markings::none;
    const Vec3 position = metres_from({}, part.placement.pose.cell);
    Mesh mesh = part_mesh(part, palette_, index == 0 ? Markings::checkpoint : lane);
    for (const Vec3 bottom : track_.pockets) {
      if (length(bottom - position) < floor_thickness)
        mesh.add_cone({bottom - world_up * 0.05F, hole_radius}, {bottom, hole_radius}, 16, {srgb(0x14121E)});
    }
    placed_.push_back({part.name(), on_ring ? "ring" : "branch", on_ring ? index : index - loop.ring_parts,
                       position, heading_of(part.placement.pose), std::move(mesh), position});
  }

  /// Over the start line, as on the endless line.
  void add_gate() {
    const Prop& gate = track_.loop.fittings.front();
    const Vec3 foot = station_at(track_.lap.rail, 150).position + world_up * wall_height;
    placed_.push_back({gate.name, "fitting", 0, gate.position, gate.heading, {}, foot});
    placed_.back().mesh.add(goal_gate(palette_), {foot, gate.heading});
  }

  void add_prop(const Prop& prop, const std::string& group, std::size_t index, Mount mount = Mount::fixed) {
    if (!furniture_.contains(prop.name))
      furniture_.emplace(prop.name, furniture_named(prop.name, look_.palette));
    const Furniture& made = furniture_.at(prop.name);
    placed_.push_back({prop.name, group, index, prop.position, prop.heading, {}, prop.position, mount});
    placed_.back().mesh.add(made.body, {prop.position, prop.heading, prop.scale, prop.stretch});
    if (made.rotor.indices.empty()) return;
    const Vec3 hub = prop.position + at_height(facing(prop.heading, from_above(made.hub)), made.hub.y);
    const Mount upright = prop.heading.x != 0 ? Mount::turns_about_x : Mount::turns_about_z;
    placed_.push_back({"rotor",
                       group,
                       index,
                       hub,
                       prop.heading,
                       {},
                       hub,
                       made.axis == world_up ? Mount::turns_about_y : upright});
    placed_.back().mesh.add(made.rotor, {hub, prop.heading});
  }

  /// The woods reach further than the island does.
  void add_decor(Prop prop, std::size_t index) {
    const auto column = std::ranges::find_if(columns_, [&](const Column& each) {
      return each.x == cell_holding(prop.position.x) && each.z == cell_holding(prop.position.z);
    });
    if (column == columns_.end()) return;
    column->canopy = 0;
    prop.position.y = on_island(block_of(*column, {}).box.high).y;
    add_prop(prop, "decor", index, Mount::loose);
  }

  void add_island() {
    const Ground ground(columns_, {});
    std::size_t index = 0;
    placed_.push_back({std::string(look_.name) + " island", "island", index++, {}, {1, 0}, {}});
    placed_.back().mesh.add(island_mesh(ground, look_), island_stance);
    for (const auto& [name, foot, mesh, mount] : plant_garden(ground, look_)) {
      // Plants keep the size that they have on the line.
      const Vec3 place = on_island(foot);
      placed_.push_back({std::string(name), "island", index++, place, {1, 0}, {}, place, mount});
      placed_.back().mesh.add(mesh, name == "landmark" ? island_stance : Stance{place - foot});
    }
  }

  const LoopTrack& track_;
  const Palette& palette_;
  IslandLook look_;
  std::vector<Column> columns_;
  std::map<std::string, Furniture> furniture_;  ///< Each kind is built once.
  std::vector<PlacedMesh> placed_;
};

}  // namespace

std::vector<PlacedMesh> placed_meshes_of(const LoopTrack& track, const Palette& palette) {
  return LoopDresser(track, palette).dress();
}

Mesh loop_mesh(const LoopTrack& track, const Palette& palette) {
  Mesh mesh;
  for (const PlacedMesh& placed : placed_meshes_of(track, palette))
    mesh.add_part(placed.mesh, placed.pivot, 0, placed.mount);
  return mesh;
}

}  // namespace marbles::client
