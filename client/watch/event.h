#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/run/editions.h"
#include "common/watch/draw.h"
#include "common/watch/race.h"

namespace marbles::client {

inline constexpr double max_finish_metres = 100'000;

/// A race as it is announced: all that is needed to run it, and to run it again.
struct Event {
  const Edition* edition = nullptr;
  std::string seed;
  std::vector<Entrant> grid;  ///< In the order of the start.
  std::optional<std::int64_t> finish_mm = {};
  const Car* player = nullptr;
  std::size_t winners = 1;        ///< How many people win.
  std::string list_summary = {};  ///< What was read, if the names came from a list.

  /// Whether the names are somebody's own, and not made up.
  [[nodiscard]] bool has_names() const { return grid.front().line > 0; }

  /// Whether there is a finish line, and the race to it is still on.
  [[nodiscard]] bool is_undecided(const Race& race) const { return finish_mm && !race.over(); }

  [[nodiscard]] Race start() const { return {edition->rules, seed, {grid.size(), finish_mm, player}}; }
};

}  // namespace marbles::client
