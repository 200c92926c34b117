#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/result.h"

namespace marbles::server {

struct StoredRun {
  proto::Result result;
  std::string submitted_at;  ///< RFC 3339, UTC.
};

/// Where a run's player stands among those with the same rules, seed, car and driver.
struct Standing {
  std::int64_t rank = 0;       ///< Of the player's best.
  bool personal_best = false;  ///< Whether that best is this run.
};

struct BoardQuery {
  std::string rules;
  std::string seed;
  std::optional<std::string> car = {};
  std::optional<std::string> driver = {};
  std::int64_t limit = 50;
  std::int64_t offset = 0;
  /// A player whose best entry is to be in the middle of the page. If they have none, `offset` holds.
  std::optional<std::string> around = {};
};

struct BoardEntry {
  std::int64_t rank = 0;
  StoredRun run;
};

struct BoardPage {
  std::int64_t total = 0;
  std::vector<BoardEntry> entries;
};

}  // namespace marbles::server
