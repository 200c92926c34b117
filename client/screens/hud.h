#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/scene/follower.h"
#include "client/scene/overlay.h"

namespace marbles::client {

// In the overlay's units.
inline constexpr float hud_margin = 24;
inline constexpr float hud_corner = 16;

/// What the player knows beyond the run itself.
struct HudContext {
  std::string title;  ///< The seed, or whose run it is.
  std::optional<std::int64_t> best_mm = {};
};

/// Clock, distance, speed and fuel, and word of a checkpoint, a milestone or a fall.
void add_hud(Overlay& overlay, const Run& run, const Follower& follower, const HudContext& context);

// The parts that a race's HUD shares.
void add_veil(Overlay& overlay, const Follower& follower);
void add_count(Overlay& overlay, float seconds_to_start);
void add_dials(Overlay& overlay, const Sighting& sighting);
void add_caption(Overlay& overlay, const std::string& title, const std::string& remark);
void add_milestone(Overlay& overlay, const Follower& follower, std::int64_t distance_mm);

/// A disc in a marble's two colours.
void add_badge(Overlay& overlay, float x, float y, float radius, const Livery& livery);

}  // namespace marbles::client
