#pragma once

#include <string>
#include <vector>

#include "common/loop/loop.h"

namespace marbles {

/// What is wrong with a loop, judged by its geometry: it must be closed, all ports must be joined at equal
/// widths and grades, every fall must land on track, nothing may overlap or float, and decor must keep clear.
std::vector<std::string> find_faults(const Loop& loop);

/// Once round the ring, drop-stacks counted as level.
std::int64_t lap_length_mm(const Loop& loop);

}  // namespace marbles
