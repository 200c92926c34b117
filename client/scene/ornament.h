#pragma once

#include <string_view>

#include "client/scene/mesh.h"

namespace marbles::client {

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
