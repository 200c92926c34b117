#include "client/scene/loop_scenery.h"

#include <map>

#include "client/scene/furniture.h"
#include "client/scene/part_mesh.h"

namespace marbles::client {
namespace {

/// Builds each kind of furniture once.
class Workshop {
 public:
  explicit Workshop(const Palette& palette) : palette_(palette) {}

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
  for (const Exhibit& exhibit : exhibits_of(loop, palette)) mesh.add(exhibit.mesh, {});
  mesh.add(ground_mesh(mix(bounds.low, bounds.high, 0.5F), palette), {});
  return mesh;
}

}  // namespace

std::vector<Exhibit> exhibits_of(const Loop& loop, const Palette& palette) {
  std::vector<Exhibit> exhibits;
  for (std::size_t index = 0; index < loop.parts.size(); ++index) {
    const Part& part = loop.parts[index];
    const bool on_ring = index < loop.ring_parts;
    exhibits.push_back({part.name(), on_ring ? "ring" : "branch", on_ring ? index : index - loop.ring_parts,
                        metres_from({}, part.placement.pose.cell), heading_of(part.placement.pose),
                        part_mesh(part, palette)});
  }
  Workshop workshop(palette);
  for (const auto& [group, props] :
       {std::pair{"fitting", &loop.fittings}, {"support", &loop.supports}, {"decor", &loop.decor}}) {
    for (std::size_t index = 0; index < props->size(); ++index) {
      const Prop& prop = (*props)[index];
      exhibits.push_back({prop.name, group, index, prop.position, prop.heading, {}});
      exhibits.back().mesh.add(
          &prop == loop.fittings.data() ? goal_gate(palette) : workshop.get(prop.name).body, stance_of(prop));
    }
  }
  return exhibits;
}

std::vector<ShownModel> models_of(const Loop& loop, const Palette& palette, float seconds) {
  constexpr float radians_a_second = 9;
  const std::uint64_t key = hash_of(loop);
  std::vector<ShownModel> models{{key, [&] { return still_mesh(loop, palette); }}};
  for (const Prop& prop : loop.fittings) {
    if (!prop.name.starts_with("fan")) continue;
    const Furniture fan = furniture_named(prop.name, palette);
    const auto placed = [&](Vec3 local) {
      return at_height(facing(prop.heading, from_above(local)), local.y);
    };
    const Vec3 axis = placed(fan.axis);
    Mesh rotor;
    rotor.add(fan.rotor, {{}, prop.heading});
    models.push_back({key + models.size(), [rotor] { return rotor; }, prop.position + placed(fan.hub),
                      glm::angleAxis(seconds * radians_a_second, glm::vec3(axis.x, axis.y, axis.z))});
  }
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
