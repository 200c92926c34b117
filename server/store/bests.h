#pragma once

#include <cstdint>
#include <string>

#include "server/store/connection.h"

// Keeps the boards in step with the runs.

namespace marbles::server {

/// Entries are counted in bands this wide. A rank is then the sum of a few hundred tallies and a count within
/// one band, however large the board. Changing it takes a migration.
inline constexpr std::int64_t band_mm = 10'000;

/// What has at most one entry.
struct Contender {
  std::string player;
  std::int64_t board = 0;
  std::string car;
  std::string driver;
};

/// Call it after any change to a contender's runs, or to its player's ban. Nothing else writes an entry.
void refresh_best(Connection& store, const Contender& contender);

}  // namespace marbles::server
