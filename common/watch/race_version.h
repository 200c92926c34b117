#pragma once

#include <string>

#include "common/run/editions.h"

namespace marbles {

/// Tells whether two builds run the same races. Like a rules id it is computed: from that id, a draw, and a
/// few short races, which bring in the pilots and the pack.
std::string compute_race_version(const Edition& edition);

}  // namespace marbles
