#pragma once

#include <vector>

#include "client/scene/exhibit.h"
#include "client/scene/scene.h"
#include "common/loop/loop.h"

namespace marbles::client {

/// Every part and prop of a loop, each with its own mesh.
std::vector<Exhibit> exhibits_of(const Loop& loop, const Palette& palette);

/// The ground, the track, the decor, and the fans' blades as they stand after `seconds`. The models borrow
/// the loop and the palette.
std::vector<ShownModel> models_of(const Loop& loop, const Palette& palette, float seconds);

/// Around all of the track.
Box bounds_of(const Loop& loop);

}  // namespace marbles::client
