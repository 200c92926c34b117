#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/endless/phrase.h"
#include "common/endless/tuning.h"
#include "common/random/rng.h"
#include "common/wfc/occupancy.h"

namespace marbles {

/// What is asked of a segment.
struct SegmentRequest {
  const CourseTuning& tuning;
  const LineTheme& theme;
  std::int32_t index;
  Pose entry;
  const Phrase* deck = nullptr;  ///< If set, its island carries this and not a deck that is drawn.
};

/// Where a segment goes, before its pieces are chosen.
struct Plan {
  Phrase phrase;
  std::vector<Cell> island_run;  ///< The cells that an island is to carry, each at its terrace.
  std::vector<std::string_view> features;
};

/// Strings clauses together through free space until the segment is long and low enough. Empty if it runs
/// into a dead end. The occupancy is left as it was.
std::optional<Plan> plan_segment(const SegmentRequest& request, Occupancy& occupancy, Rng rng);

/// The plan of last resort: spiral down until below every claim, then run straight out from under the spiral.
///
/// Its exit is the lowest thing in the world and clear of its own spiral, so from there it fits again.
/// Every other segment is accepted only if this fits after it. Hence it always fits.
Plan plan_fallback(const CourseTuning& tuning, Pose entry, const Occupancy& occupancy);

}  // namespace marbles
