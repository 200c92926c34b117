#pragma once

#include <vector>

#include "client/scene/biome.h"
#include "client/scene/ground.h"

namespace marbles::client {

/// Something on an island that no marble collides with.
struct Ornament {
  std::string_view name;
  Vec3 foot;
  Mesh mesh;  ///< In place.
};

/// A waterfall, a landmark and plants, each only where the island owns the air.
std::vector<Ornament> plant_garden(const Ground& ground, const IslandLook& look);

}  // namespace marbles::client
