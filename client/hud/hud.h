#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "client/hud/hud_layout.h"
#include "client/view/marble_view.h"
#include "client/view/turn_warning.h"

namespace marbles::client {

/// What the player knows beyond the run itself.
struct HudContext {
  std::string title;  ///< The seed, or whose run it is.
  std::optional<Score> best = {};
  HudRoom room = {};
  std::optional<std::int32_t> gap_ms = {};  ///< Behind a ghost, at the last checkpoint.
};

/// Clock, distance or checkpoints, speed and fuel, and word of a checkpoint, a milestone or a fall.
void add_hud(Overlay& overlay, const Run& run, const MarbleView& marble_view, const HudContext& context);

// The parts that a race's HUD shares.
void add_fade(Overlay& overlay, const MarbleView& marble_view);
void add_count(Overlay& overlay, float seconds_to_start);
void add_dials(Overlay& overlay, const HudLayout& layout, const MarbleSnapshot& snapshot);
/// Nothing in a compact layout.
void add_caption(Overlay& overlay, const HudLayout& layout, const std::string& title,
                 const std::string& remark);
void add_milestone(Overlay& overlay, const MarbleView& marble_view, std::int64_t distance_mm);

/// A sign that says to brake, with arrows to the side that the turn goes.
void add_brake_sign(Overlay& overlay, const TurnWarning& warning);

/// What goes under a clock in the compact layout: the track's title, if there is room for all of it.
std::string clock_remark(const Rect& area, const std::string& title);

/// A panel of the compact layout, with a figure over a line of small print.
void add_readout(Overlay& overlay, const Rect& area, const std::string& figure, Ink figure_ink,
                 const std::string& remark, Ink remark_ink = ink::quiet);

/// A bar that is filled to a share of its length.
void add_gauge(Overlay& overlay, const Rect& area, float share, Ink colour);

/// A replay's stick as a dot in a square, and a lamp for each button.
void add_inputs(Overlay& overlay, Input input);

/// A disc in a marble's two colours.
void add_badge(Overlay& overlay, float x, float y, float radius, const Livery& livery);

/// Centred text that is never cut short: it wraps and shrinks to fit its box.
inline Label whole_label(std::string text, const Rect& box, float size, Ink ink) {
  return {std::move(text), box.centre(), box.middle(), size,      ink,
          Align::centre,   box.width,    {0, 0},       box.height};
}

}  // namespace marbles::client
