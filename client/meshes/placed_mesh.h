#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/scene/mesh.h"

namespace marbles::client {

/// One piece of a track as it is drawn, for picking and reporting.
struct PlacedMesh {
  std::string name;
  std::string group;      ///< "ring", "support", "segment 3" and the like.
  std::size_t index = 0;  ///< Within its group.
  Vec3 position;          ///< Metres from the start of the track to its first cell or its foot.
  Vec2 heading;
  Mesh mesh;        ///< In the scene's coordinates.
  Vec3 pivot = {};  ///< The same.
  Mount mount = Mount::fixed;
};

/// The mesh that a ray meets first.
std::optional<std::size_t> pick(const std::vector<PlacedMesh>& placed_meshes, Vec3 eye, Vec3 direction);

/// One thing that dresses a segment.
struct Ornament {
  std::string_view name;
  Vec3 foot;  ///< Or its hub, if it turns.
  Mesh mesh;  ///< In place.
  Mount mount = Mount::fixed;
};

inline Ornament ornament_at(std::string_view name, const Mesh& mesh, const Stance& stance,
                            Mount mount = Mount::fixed) {
  Ornament ornament{name, stance.position, {}, mount};
  ornament.mesh.add(mesh, stance);
  return ornament;
}

}  // namespace marbles::client
