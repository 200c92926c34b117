#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/run/editions.h"
#include "common/watch/race.h"

namespace marbles {

/// How races are run. Once released, an edition runs them the same for ever, so that a draw can be checked.
///
/// An endless show, and any race with a player in it, is on the seed's own line under `ranked->rules`. The
/// other fields are for a draw: a race to a finish line among computer pilots.
struct RaceEdition {
  std::string version;  ///< What `compute_race_version` gives in a faithful build.
  const Edition* ranked = nullptr;
  Rules draw_rules;
  RaceFormat draw_format = {};
  std::optional<Rules> loop_rules = {};  ///< For every race on a loop. Empty if the edition has none.
};

/// Oldest first.
std::span<const RaceEdition> race_editions();

inline const RaceEdition& newest_race_edition() { return race_editions().back(); }

/// The newest that is built on some rules, or the newest of all if none is.
const RaceEdition& race_edition_for(const Edition& ranked);

/// Null if this build has no such edition.
const RaceEdition* find_race_edition(std::string_view version);

/// The edition, and not `setup`, sets the format. For a loop it must have `loop_rules`.
Race start_race(const RaceEdition& edition, std::string_view seed, RaceSetup setup);

/// Tells whether two builds run the same races. Like a rules id it is computed: from that id, a draw, and a
/// few short races, which bring in the pilots and the pack.
std::string compute_race_version(const RaceEdition& edition);

/// The length of a draw unless someone chooses another.
inline constexpr std::int32_t usual_draw_seconds = 60;

/// Where to put the finish line, in whole tens of metres, so that the winner of a draw in the newest edition
/// takes about so many seconds. It is meant for 20 s to 5 minutes.
std::int64_t finish_mm_for(std::int32_t seconds, std::size_t field);

}  // namespace marbles
