#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/scene/mesh.h"
#include "client/scene/palette.h"

// The kit's pieces that are not channel. Each stands on the origin and faces +X, and has the name of its
// model in the kit, such as "banner-hanging-double-high".

namespace marbles::client {

std::vector<std::string> furniture_names();

struct Furniture {
  Mesh body;
  Mesh rotor = {};  ///< A fan's blades, around their hub.
  Vec3 hub = {};
  Vec3 axis = world_up;

  /// With the rotor at rest.
  [[nodiscard]] Mesh whole() const;
};

/// The name must be one of `furniture_names`.
Furniture furniture_named(std::string_view name, const Palette& palette);

/// "banner-high" with a chequered cloth.
Mesh goal_gate(const Palette& palette);

}  // namespace marbles::client
