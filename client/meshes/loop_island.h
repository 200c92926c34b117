#pragma once

#include <vector>

#include "common/endless/island.h"
#include "common/loop/loop.h"

namespace marbles::client {

/// The island that a loop stands on. Its columns are a whole cell square, so it is
/// drawn at twice their size. It is level with the ground near the track, and has terraces further off.
std::vector<Column> loop_island(const Loop& loop);

}  // namespace marbles::client
