#pragma once

#include "client/scene/biome.h"
#include "client/scene/ground.h"

namespace marbles::client {

/// The exposed faces of an island's columns: turf on top and rock below.
Mesh island_mesh(const Ground& ground, const IslandLook& look);

}  // namespace marbles::client
