#pragma once

#include <vector>

#include "client/scene/biome.h"
#include "client/scene/ground.h"
#include "client/scene/ornament.h"

namespace marbles::client {

/// A waterfall, a landmark and plants, each only where the island owns the air.
std::vector<Ornament> plant_garden(const Ground& ground, const IslandLook& look);

}  // namespace marbles::client
