#pragma once

#include <string_view>

#include "common/run/editions.h"
#include "proto/api/refusal.h"

// From names that come from outside to the things themselves. A refusal lists what there is.

namespace marbles::proto {

Checked<const Edition*> look_up_edition(std::string_view id);

Checked<const Car*> look_up_car(const Rules& rules, std::string_view id);

}  // namespace marbles::proto
