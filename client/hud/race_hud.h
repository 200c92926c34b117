#pragma once

#include <optional>
#include <span>

#include "client/hud/hud_layout.h"
#include "client/session/watched_race.h"

namespace marbles::client {

/// The standings, the leader's progress, the subject's rank, speed and fuel, and names over the nearest
/// marbles.
void add_race_hud(Overlay& overlay, const WatchedRace& watched, float blend, HudRoom room = {});

/// The racer whose row of the standings, or else whose marble, is at a place in the picture.
std::optional<std::uint32_t> racer_at(const WatchedRace& watched, const Display& display, ScreenPoint point,
                                      float blend);

/// Whether its places are settled.
bool has_podium(const WatchedRace& watched);

/// The first three people, or a list if several win, over the seed and a line of `remark`.
void add_podium(Overlay& overlay, const WatchedRace& watched, const std::string& remark, HudRoom room = {});

}  // namespace marbles::client
