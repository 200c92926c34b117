#pragma once

#include <vector>

#include "client/scene/scene.h"
#include "common/endless/segment.h"

// What stands on and beside the endless line's pieces, in metres from their segment's origin.

namespace marbles::client {

/// The gate, banners, tunnels, pins, and the frames of fans and propellers. `parts` are the segment's.
Mesh fittings_mesh(const Segment& segment, const std::vector<Part>& parts, const Palette& palette);

/// Adds their blades as they stand after `seconds`, moved by `shift`. The models borrow the palette.
void add_rotors(std::vector<ShownModel>& models, const Segment& segment, Vec3 shift, const Palette& palette,
                float seconds);

}  // namespace marbles::client
