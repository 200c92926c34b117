#pragma once

#include "client/meshes/biome.h"
#include "common/random/rng.h"

// What grows or stands on an island. Each is drawn anew from `rng`, and stands on the origin.

namespace marbles::client {

/// A tree or the like, within a metre square and 2.6 m high.
Mesh tall_plant(const IslandLook& look, Rng& rng);

/// Tufts, flowers or pebbles, within a metre square.
Mesh ground_cover(const IslandLook& look, Rng& rng);

/// Within two metres square and 3 m high.
Mesh landmark(const IslandLook& look, Rng& rng);

}  // namespace marbles::client
