#pragma once

#include "client/view/chase_camera.h"
#include "common/watch/race.h"

namespace marbles::client {

struct Shot {
  std::uint32_t subject = 0;  ///< Its place on the grid.
  Framing framing;
};

inline constexpr std::int32_t shot_ticks = 6 * ticks_per_second;

/// From behind, and the higher the larger the pack.
Framing chase_framing(const Race& race);

/// The director's choice for the shot of that number: by turns the leader, the closest duel near the front,
/// and the hero.
Shot direct(const Race& race, std::int32_t number);

}  // namespace marbles::client
