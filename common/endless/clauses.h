#pragma once

#include <span>
#include <string_view>

#include "common/endless/tuning.h"
#include "common/random/rng.h"
#include "common/wfc/path.h"

namespace marbles {

/// One idea in a track, such as a hairpin or a dive. It starts and ends level, so any may follow any other.
struct Clause {
  std::string_view name;
  Path (*draw)(Rng& rng);
  std::string_view feature = {};  ///< What reports count it as, if anything.
};

std::span<const Clause> clauses();

/// The name must exist.
const Clause& clause_named(std::string_view name);

/// The level run across an island.
Path draw_island_run(Rng& rng, const IslandTuning& tuning);

/// Plain level straights.
Path runway(std::int32_t cells);

}  // namespace marbles
