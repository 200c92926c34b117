#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/hud/name_tags.h"
#include "client/session/lapped_loop.h"
#include "client/ui/card.h"

// What is drawn over a loop, besides the HUD of any race.

namespace marbles::client {

/// "Lap 2/3" for a racer, or "Lap 2" in a race with no end.
std::string lap_text(const WatchedRace& watched, std::uint32_t grid);

/// The standings and the lap, and which loop it is.
void add_loop_hud(Overlay& overlay, const LappedLoop& lapped, float blend, HudRoom room, NameTags& tags);

/// For one who drives, alone or in a pack: the lap with its running time, the last lap and the best.
/// `record_ms` is the best of earlier attempts.
void add_lap_hud(Overlay& overlay, const WatchedRace& driven, float blend, HudRoom room, NameTags& tags,
                 std::optional<std::int32_t> record_ms);

/// The end of that drive, with its laps. It has no buttons yet.
Card laps_card(const WatchedRace& driven, std::optional<std::int32_t> record_ms);

}  // namespace marbles::client
