#pragma once

#include <cstddef>

#include "tests/scenarios/pad_driving.h"

namespace marbles::scenarios {

/// A seed whose loop is quickly lapped.
inline constexpr const char* short_loop = "f";

/// Drives the loop on the screen by pad, until so many laps are done or the race is.
inline void drive_laps(Player& player, std::size_t laps = max_laps) {
  const client::WatchedRace& driven = *player.at<client::PlayScreen>().attempt().pack();
  const auto pilot = [&] {
    return autopilot({.bravery = 0.8F, .boost_reserve = 2},
                     client::snapshot_of(driven.race(), driven.subject()).view, {});
  };
  work_pad(player, pilot, [&] { return driven.lap_timer().laps_ms().size() >= laps; });
}

}  // namespace marbles::scenarios
