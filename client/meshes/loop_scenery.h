#pragma once

#include <vector>

#include "client/meshes/placed_mesh.h"
#include "client/scene/palette.h"
#include "common/loop/loop_track.h"

namespace marbles::client {

/// Every part and prop of a loop, and its island, each with its own mesh.
std::vector<PlacedMesh> placed_meshes_of(const LoopTrack& track, const Palette& palette);

/// All of those.
Mesh loop_mesh(const LoopTrack& track, const Palette& palette);

}  // namespace marbles::client
