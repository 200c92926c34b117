#pragma once

#include "common/run/rules.h"

namespace marbles {

/// The first rules edition. Tunings that it does not set are their structs' defaults, which are therefore as
/// frozen as it is. A later edition starts from this one and sets what differs.
Rules first_edition_rules();

}  // namespace marbles
