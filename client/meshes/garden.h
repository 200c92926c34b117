#pragma once

#include <vector>

#include "client/meshes/biome.h"
#include "client/meshes/island_mesh.h"
#include "client/meshes/placed_mesh.h"

namespace marbles::client {

/// A waterfall, a landmark and plants, each only where the island owns the air.
std::vector<Ornament> plant_garden(const Ground& ground, const IslandLook& look);

}  // namespace marbles::client
