#pragma once

#include <optional>
#include <span>

#include "client/scene/overlay.h"
#include "client/watch/broadcast.h"

namespace marbles::client {

/// The standings, the leader's progress, the subject's rank, speed and fuel, and names over the nearest
/// marbles.
void add_race_hud(Overlay& overlay, const Broadcast& broadcast, float blend);

/// The racer whose row of the standings, or else whose marble, is at a place in the picture.
std::optional<std::uint32_t> racer_at(const Broadcast& broadcast, const Display& display, ScreenPoint point,
                                      float blend);

}  // namespace marbles::client
