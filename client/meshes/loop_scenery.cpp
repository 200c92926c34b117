#include "client/meshes/loop_scenery.h"

#include <map>
#include <memory>

#include "client/meshes/furniture.h"
#include "client/meshes/part_mesh.h"

namespace marbles::client {
namespace {

/// Builds each kind of furniture once.
class FurnitureCache {
 public:
  explicit FurnitureCache(const Palette& palette) : palette_(palette) {}

  const Furniture& get(const std::string& name) {
    if (!made_.contains(name)) made_.emplace(name, furniture_named(name, palette_));
    return made_.at(name);
  }

 private:
  const Palette& palette_;
  std::map<std::string, Furniture> made_;
};

Stance stance_of(const Prop& prop) { return {prop.position, prop.heading, prop.scale, prop.stretch}; }

Mesh ground_mesh(Vec3 middle, const Palette& palette) {
  // Fog is worked out at the vertices, so they are close near the track and ever farther apart beyond.
  constexpr std::int32_t reach = 22;
  const auto corner = [&](std::int32_t x, std::int32_t z) {
    const auto spread = [](std::int32_t step) { return static_cast<float>(step * (60 + step * step)) / 20; };
    const Vec3 position{middle.x + spread(x), 0, middle.z + spread(z)};
    return Vertex{position, world_up, palette.grass, marking(Finish::lawn, position.x, position.z)};
  };
  Mesh mesh;
  for (std::int32_t x = -reach; x < reach; ++x) {
    for (std::int32_t z = -reach; z < reach; ++z)
      mesh.add_polygon({corner(x, z), corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)});
  }
  return mesh;
}

Mesh still_mesh(const Loop& loop, const Palette& palette) {
  const Box bounds = bounds_of(loop);
  Mesh mesh;
  for (const PlacedMesh& placed : placed_meshes_of(loop, palette)) mesh.add(placed.mesh, {});
  mesh.add(ground_mesh(mix(bounds.low, bounds.high, 0.5F), palette), {});
  return mesh;
}

}  // namespace

std::vector<PlacedMesh> placed_meshes_of(const Loop& loop, const Palette& palette) {
  std::vector<PlacedMesh> placed_meshes;
  for (std::size_t index = 0; index < loop.parts.size(); ++index) {
    const Part& part = loop.parts[index];
    const bool on_ring = index < loop.ring_parts;
    placed_meshes.push_back({part.name(), on_ring ? "ring" : "branch",
                             on_ring ? index : index - loop.ring_parts,
                             metres_from({}, part.placement.pose.cell), heading_of(part.placement.pose),
                             part_mesh(part, palette)});
  }
  FurnitureCache furniture(palette);
  for (const auto& [group, props] :
       {std::pair{"fitting", &loop.fittings}, {"support", &loop.supports}, {"decor", &loop.decor}}) {
    for (std::size_t index = 0; index < props->size(); ++index) {
      const Prop& prop = (*props)[index];
      placed_meshes.push_back({prop.name, group, index, prop.position, prop.heading, {}});
      placed_meshes.back().mesh.add(
          &prop == loop.fittings.data() ? goal_gate(palette) : furniture.get(prop.name).body,
          stance_of(prop));
    }
  }
  return placed_meshes;
}

LoopScenery::LoopScenery(const Loop& loop, const Palette& palette)
    : models_{{hash_of(loop), [&] { return still_mesh(loop, palette); }}} {
  for (const Prop& prop : loop.fittings) {
    if (!prop.name.starts_with("fan")) continue;
    const Furniture fan = furniture_named(prop.name, palette);
    const auto placed = [&](Vec3 local) {
      return at_height(facing(prop.heading, from_above(local)), local.y);
    };
    const Vec3 axis = placed(fan.axis);
    const auto rotor = std::make_shared<Mesh>();
    rotor->add(fan.rotor, {{}, prop.heading});
    models_.push_back(
        {models_.front().key + models_.size(), [rotor] { return *rotor; }, prop.position + placed(fan.hub)});
    axes_.emplace_back(axis.x, axis.y, axis.z);
  }
}

std::vector<ShownModel> LoopScenery::models(float seconds) const {
  constexpr float radians_a_second = 9;
  std::vector<ShownModel> models = models_;
  for (std::size_t fan = 0; fan < axes_.size(); ++fan)
    models[fan + 1].rotation = glm::angleAxis(seconds * radians_a_second, axes_[fan]);
  return models;
}

Box bounds_of(const Loop& loop) {
  Box box;
  for (const Part& part : loop.parts) {
    for (const Span& span : part.lanes.front()) box = merged(box, marbles::bounds_of(span));
  }
  return box;
}

}  // namespace marbles::client
