#pragma once

#include <vector>

#include "client/scene/exhibit.h"
#include "client/scene/palette.h"
#include "common/endless/segment.h"

// Dressing reads the course and changes nothing in it: no marble can touch a gate or a tree.

namespace marbles::client {

/// A whole segment with its dressing, in metres from its terrain's origin.
Mesh segment_mesh(const Segment& segment, const Palette& palette);

/// Its pieces and its island one by one, in metres from `origin`.
std::vector<Exhibit> exhibits_of(const Segment& segment, Cell origin, const Palette& palette);

}  // namespace marbles::client
