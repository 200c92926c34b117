#pragma once

#include <vector>

#include "client/meshes/placed_mesh.h"
#include "client/scene/scene.h"
#include "common/endless/segment.h"

// Dressing reads the course and changes nothing in it: no marble can touch a gate or a tree.

namespace marbles::client {

/// Its pieces, its island and its dressing one by one, in metres from `origin`.
std::vector<PlacedMesh> placed_meshes_of(const Segment& segment, Cell origin, const Palette& palette);

/// All of those but the glass, in metres from the segment's own origin and in the order of the line.
Mesh segment_mesh(const Segment& segment, const Palette& palette);

bool has_glass(const Segment& segment);
Mesh glass_mesh(const Segment& segment, const Palette& palette);

/// The feet of what a marble can knock over.
std::vector<Vec3> loose_ornaments(const Segment& segment);

}  // namespace marbles::client
