#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/scene/mesh.h"

namespace marbles::client {

/// One piece of a track as it is drawn, for picking and reporting.
struct Exhibit {
  std::string name;
  std::string group;      ///< "ring", "support", "segment 3" and the like.
  std::size_t index = 0;  ///< Within its group.
  Vec3 position;          ///< Metres from the start of the track to its first cell or its foot.
  Vec2 heading;
  Mesh mesh;        ///< In the scene's coordinates.
  Vec3 pivot = {};  ///< The same.
  Mount mount = Mount::fixed;
};

/// The exhibit that a ray meets first.
std::optional<std::size_t> pick(const std::vector<Exhibit>& exhibits, Vec3 eye, Vec3 direction);

}  // namespace marbles::client
