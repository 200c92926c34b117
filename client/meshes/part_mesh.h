#pragma once

#include "client/scene/mesh.h"
#include "client/scene/palette.h"
#include "common/kit/rail.h"

namespace marbles::client {

/// Road markings, for a track that is driven.
enum class Markings : std::uint8_t { none, lane, checkpoint, take_off };

/// A channel piece, with its junctions, caps, hole and filling. A solid part goes down to its ground. Only
/// the rounding of the outer edges is the mesh's own: the rest is the surface that marbles collide with.
Mesh part_mesh(const Part& part, const Palette& palette, Markings markings = Markings::none);

}  // namespace marbles::client
