#pragma once

#include <cstdint>

namespace marbles::proto {

/// How a run was played, as the game that signed it saw. No simulation can tell, so it is the player's word.
struct Pacing {
  static constexpr std::uint32_t most_pauses = 3;
  static constexpr std::uint32_t least_speed_percent = 90;

  std::uint32_t pauses = 0;
  std::uint32_t speed_percent = 100;  ///< The run's time as a share of the real time that it took.

  /// A practice run is kept, but is no best and is never sent.
  [[nodiscard]] constexpr bool is_practice() const {
    return pauses > most_pauses || speed_percent < least_speed_percent;
  }
};

}  // namespace marbles::proto
