#pragma once

#include <vector>

#include "client/scene/exhibit.h"
#include "client/scene/scene.h"
#include "common/endless/segment.h"

// Dressing reads the course and changes nothing in it: no marble can touch a gate or a tree.

namespace marbles::client {

/// Its pieces, its island and its dressing one by one, in metres from `origin`.
std::vector<Exhibit> exhibits_of(const Segment& segment, Cell origin, const Palette& palette);

/// All of those, in metres from the segment's own origin.
Mesh segment_mesh(const Segment& segment, const Palette& palette);

/// Adds a segment and its moving parts as they stand after `seconds`. The models borrow it and the palette.
void add_segment(std::vector<ShownModel>& models, const Segment& segment, Cell origin, const Palette& palette,
                 float seconds);

}  // namespace marbles::client
