#pragma once

#include <span>
#include <string_view>

#include "common/endless/phrase.h"
#include "common/endless/tuning.h"
#include "common/random/rng.h"

namespace marbles {

/// One idea in a track, such as a hairpin or a jump. It starts and ends level and narrow, and brings its own
/// room to brake, so any may follow any other.
struct Clause {
  std::string_view name;
  Phrase (*draw)(Rng& rng, const CourseTuning& tuning);
  /// What it counts as, if anything. A segment has each feature once at most, so this is part of the rules.
  std::string_view feature = {};
};

/// Turns and slopes.
std::span<const Clause> plain_clauses();

/// Zones, flights and short cuts.
std::span<const Clause> set_pieces();

/// What may stand on an island. They are level but for a terrace's step.
std::span<const Clause> decks();

/// A wide deck with nothing on it, which has its full width for so many cells.
Phrase bare_deck(std::int32_t cells);

/// The name must be in one of those tables.
const Clause& clause_named(std::string_view name);

}  // namespace marbles
