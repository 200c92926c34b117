#pragma once

#include <boost/json/object.hpp>
#include <tl/expected.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/draws/race_plan.h"

// Checking a draw from its results alone: read them, start `plan`, step the race while `needs_more` says so,
// and ask for the first difference. The caller steps it, and so may show it or spread it over frames.

namespace marbles::client {

/// With room for the largest field, indented and in UTF-16.
inline constexpr std::size_t max_results_bytes = 8 << 20U;

/// What somebody says that a race came to.
struct ClaimedResults {
  RacePlan plan;  ///< The race that they say it was.
  std::int64_t ticks = 0;
  boost::json::object fields;

  [[nodiscard]] bool needs_more(const Race& race) const { return !race.over() && race.tick() < ticks; }
};

/// Reads the JSON of a race to a finish line, in UTF-8 or UTF-16. The error says why it is no such thing, or
/// names a difference that shows without a race, such as a name on the wrong place of the grid.
tl::expected<ClaimedResults, std::string> read_results(std::string_view bytes);

/// Empty if `race`, which needs no more ticks, has come to just what is claimed.
std::optional<std::string> find_difference(const ClaimedResults& claimed, const Race& race);

}  // namespace marbles::client
