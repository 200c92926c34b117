#pragma once

#include <string>

#include "common/run/rules.h"

namespace marbles {

/// Sixteen hex digits that stand for how these rules play in this build: a hash of their data, of a few
/// courses, and of a probe run with fixed inputs in each car. It takes milliseconds.
std::string compute_rules_id(const Rules& rules);

}  // namespace marbles
