#pragma once

#include "common/run/rules.h"

namespace marbles {

/// The first rules edition. Tunings that it does not set are their structs' defaults.
Rules first_edition_rules();

}  // namespace marbles
