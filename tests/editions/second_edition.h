#pragma once

#include "common/run/rules.h"

namespace marbles {

/// Goes with second.patch, which adds its piece, its solver and its row.
Rules second_edition_rules();

}  // namespace marbles
