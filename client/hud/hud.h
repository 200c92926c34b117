#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "client/scene/overlay.h"
#include "client/session/lapped_loop.h"
#include "client/view/marble_view.h"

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
void add_hud(Overlay& overlay, const Run& run, const MarbleView& marble_view, const HudContext& context);

// The parts that a race's HUD shares.
void add_fade(Overlay& overlay, const MarbleView& marble_view);
void add_count(Overlay& overlay, float seconds_to_start);
void add_dials(Overlay& overlay, const MarbleSnapshot& snapshot);
void add_caption(Overlay& overlay, const std::string& title, const std::string& remark);
void add_milestone(Overlay& overlay, const MarbleView& marble_view, std::int64_t distance_mm);

/// A disc in a marble's two colours.
void add_badge(Overlay& overlay, float x, float y, float radius, const Livery& livery);

/// A loop's seed, theme and lap.
void add_loop_hud(Overlay& overlay, const LappedLoop& lapped);

struct TextBox {
  float centre = 0;
  float middle = 0;
  float width = 0;
  float height = 0;
};

/// Centred text that is never cut short: it wraps and shrinks to fit its box.
inline Label whole_label(std::string text, TextBox box, float size, Ink ink) {
  return {std::move(text), box.centre, box.middle, size, ink, Align::centre, box.width, {0, 0}, box.height};
}

}  // namespace marbles::client
