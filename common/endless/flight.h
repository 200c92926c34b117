#pragma once

#include <cstdint>

#include "common/endless/phrase.h"
#include "common/endless/tuning.h"

// Pricing: how much track the fastest marble needs.

namespace marbles {

/// Level cells in which the weakest brakes get from `speed` to that of the tightest turn.
std::int32_t run_out_cells(float speed, const WorstCase& worst);

struct Flight {
  std::int32_t gap_cells = 1;
  std::int32_t drop = 0;   ///< Levels.
  Zone zone = Zone::none;  ///< Of the gap.
};

/// From a lip, over a gap, onto a wide catch that is long enough for the fastest marble even if it jumps.
/// The catch soaks up the landing, and the air above it is claimed.
Phrase fly(const Flight& flight, const CourseTuning& tuning);

/// Keeps the air clear above the last `cells` steps of a straight phrase, up to `level`.
void clear_air(Phrase& phrase, std::int32_t cells, std::int32_t level, std::int32_t headroom);

}  // namespace marbles
