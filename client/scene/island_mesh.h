#pragma once

#include <span>

#include "client/scene/mesh.h"
#include "client/scene/palette.h"
#include "common/endless/island.h"

namespace marbles::client {

/// The exposed faces of an island's columns, in metres from `origin`: turf on top and rock below.
void add_island(Mesh& mesh, std::span<const Column> columns, Cell origin, const Palette& palette);

}  // namespace marbles::client
