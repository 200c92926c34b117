#pragma once

#include "client/scene/mesh.h"
#include "client/scene/palette.h"
#include "common/kit/rail.h"

namespace marbles::client {

/// Sweeps the collision profile along a rail that starts at a checkpoint, and caps both ends. Only the
/// rounding of the outer edges is the mesh's own.
void add_channel(Mesh& mesh, const Rail& rail, const Palette& palette);

}  // namespace marbles::client
