#pragma once

#include <span>

#include "client/scene/mesh.h"
#include "client/scene/palette.h"
#include "common/endless/segment.h"

// Dressing reads the course and changes nothing in it: no marble can touch any of this.

namespace marbles::client {

/// A chequered banner on two posts that stand on the channel's walls.
void add_gate(Mesh& mesh, const Station& station, const Palette& palette);

/// Trees and tufts, only on columns that own the air above them.
void add_vegetation(Mesh& mesh, std::span<const Column> columns, Cell origin, const Palette& palette);

/// A whole segment with its dressing, in metres from its terrain's origin.
Mesh segment_mesh(const Segment& segment, const Palette& palette);

}  // namespace marbles::client
