#include "client/hud/hud.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/medals.h"
#include "client/scene/units.h"
#include "client/ui/icons.h"
#include "client/ui/text_layout.h"
#include "proto/text/stage_text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// The time that the last checkpoint has added, for as long as that is news.
struct Bonus {
  std::string text;
  float opacity = 0;
};

std::optional<Bonus> recent_bonus(const Run& run, const MarbleView& marble_view) {
  constexpr float shown_seconds = 1.8F;
  const float age = marble_view.seconds_since(Cue::checkpoint).value_or(shown_seconds);
  if (age >= shown_seconds) return std::nullopt;
  const std::int32_t ticks = bonus_ticks(run.course().segment(run.state().checkpoint), run.rules().clock);
  return Bonus{fmt::format("+{:.1f} s", static_cast<float>(ticks) * seconds_per_tick),
               std::min((shown_seconds - age) * 3, 1.F)};
}

void add_clock(Overlay& overlay, const HudLayout& layout, const RunState& state,
               const std::optional<Bonus>& bonus, const std::string& title) {
  // Rounded up, so that it reads 0.0 only when the run is over.
  constexpr std::int32_t ticks_per_tenth = ticks_per_second / 10;
  const std::int32_t tenths = (state.clock_ticks + ticks_per_tenth - 1) / ticks_per_tenth;
  const std::string time = fmt::format("{}.{}", tenths / 10, tenths % 10);
  const Ink colour = state.clock_ticks < low_clock_ticks ? ink::bad : ink::text;
  const Rect& area = layout.clock;
  if (layout.is_compact) {
    add_readout(overlay, area, time, colour, bonus ? bonus->text : clock_remark(area, title),
                bonus ? ink::good : ink::quiet);
    return;
  }
  add_panel(overlay, area);
  overlay.add(Label{time, area.centre(), area.middle(), 46, colour, Align::centre});
  if (!bonus) return;
  overlay.add(Panel{area.centre() - 64, area.bottom() + 8, 128, 38, 19, ink::panel.faded(bonus->opacity)});
  overlay.add(Label{bonus->text, area.centre(), area.bottom() + 27, 22, ink::good.faded(bonus->opacity),
                    Align::centre});
}

/// It shows thousandths only once it has stopped, since nobody could read them before.
void add_stopwatch(Overlay& overlay, const HudLayout& layout, const Run& run, const std::string& title) {
  const std::string time =
      run.finished() ? proto::ms_text(run.time_ms().value_or(0)) : fine_time_text(run.state().tick);
  if (layout.is_compact) {
    add_readout(overlay, layout.clock, time, ink::text, clock_remark(layout.clock, title));
    return;
  }
  const Rect area = layout.clock.grown(30, 0);
  add_panel(overlay, area);
  overlay.add(
      shrunk_to_fit({time, area.centre(), area.middle(), 44, ink::text, Align::centre, area.width - 20}));
}

void add_standing(Overlay& overlay, const HudLayout& layout, const std::string& figure, Ink colour,
                  const std::string& remark) {
  const Rect& area = layout.standing;
  if (layout.is_compact) {
    add_readout(overlay, area, figure, colour, remark);
    return;
  }
  add_panel(overlay, area);
  overlay.add(Label{figure, area.left + 18, area.top + 31, 38, colour});
  overlay.add(Label{remark, area.left + 19, area.top + 65, 14, ink::quiet});
}

void add_distance(Overlay& overlay, const HudLayout& layout, std::int64_t distance_mm,
                  std::optional<Score> best_mm) {
  add_standing(overlay, layout, fmt::format("{} m", distance_mm / 1000),
               best_mm && distance_mm > *best_mm ? ink::gold : ink::text,
               best_mm ? fmt::format("BEST {} m", *best_mm / 1000) : "DISTANCE");
}

void add_checkpoints(Overlay& overlay, const HudLayout& layout, const Run& run, std::optional<Score> best) {
  const char* word = layout.standing.width < 125 ? "★" : "BEST";
  add_standing(overlay, layout,
               fmt::format("{} / {}", run.state().splits_ms.size(), run.goal().to - run.goal().from),
               ink::text, best ? fmt::format("{} {}", word, score_text(run.goal(), *best)) : "CHECKPOINTS");
}

/// The gap to the ghost at a checkpoint or, on a stage without one, the time. Returns whether it is news.
bool add_split(Overlay& overlay, const HudLayout& layout, const Run& run, const MarbleView& marble_view,
               std::optional<std::int32_t> gap_ms) {
  constexpr float shown_seconds = 2.2F;
  const float age = marble_view.seconds_since(Cue::checkpoint).value_or(shown_seconds);
  const std::vector<std::int32_t>& splits_ms = run.state().splits_ms;
  if (age >= shown_seconds || splits_ms.empty() || (!gap_ms && !run.goal().is_stage())) return false;
  const float opacity = std::min((shown_seconds - age) * 3, 1.F);
  Ink backing = ink::panel;
  if (gap_ms) backing = *gap_ms > 0 ? ink::red : ink::green;
  overlay.add(Label{gap_ms ? proto::gap_text(*gap_ms) : proto::ms_text(splits_ms.back()), overlay.width / 2,
                    layout.split_middle + (layout.is_compact || run.goal().is_stage() ? 0.F : 46.F),
                    layout.is_compact ? 22.F : 30.F, ink::text.faded(opacity), Align::centre, 0,
                    backing.faded(opacity)});
  return true;
}

void add_fall(Overlay& overlay, const HudLayout& layout) {
  const Rect area = layout.is_compact
                        ? Rect{0, layout.count_middle - 20, overlay.width, 40}.centred(260, 40)
                        : Rect{0, overlay.height * 0.3F - 26, overlay.width, 52}.centred(360, 52);
  add_panel(overlay, area, ink::panel, 26);
  overlay.add(Label{"Back to the checkpoint", area.centre(), area.middle(), layout.is_compact ? 17.F : 24.F,
                    ink::text, Align::centre});
}

}  // namespace

std::string clock_remark(const Rect& area, const std::string& title) {
  return text_width(title, 12) <= area.width - 10 ? title : "TIME";
}

void add_readout(Overlay& overlay, const Rect& area, const std::string& figure, Ink figure_ink,
                 const std::string& remark, Ink remark_ink) {
  const float width = area.width - 10;
  add_panel(overlay, area);
  overlay.add(shrunk_to_fit({figure, area.centre(), area.top + 19, 24, figure_ink, Align::centre, width}));
  overlay.add(Label{remark, area.centre(), area.top + 40, 12, remark_ink, Align::centre, width});
}

void add_gauge(Overlay& overlay, const Rect& area, float share, Ink colour) {
  add_panel(overlay, area, ink::text.faded(0.16F));
  add_panel(overlay, {area.left, area.top, area.width * share, area.height}, colour);
}

void add_dials(Overlay& overlay, const HudLayout& layout, const MarbleSnapshot& snapshot) {
  const Controls& controls = snapshot.controls;
  const std::string speed = fmt::format("{:.1f}", length(snapshot.view.velocity));
  const Ink colour = controls.boosting ? ink::boost : ink::text;
  const Rect& area = layout.dials;
  Rect tank{area.left + 18, area.top + 78, area.width - 36, 12};
  add_panel(overlay, area);
  if (layout.is_compact) {
    tank = {area.left + 12, area.bottom() - 15, area.width - 24, 6};
    const float middle = (area.top + tank.top) / 2 + 1;
    overlay.add(Label{speed, area.centre() + 10, middle, 19, colour, Align::right});
    overlay.add(Label{"m/s", area.centre() + 15, middle + 2, 12, ink::quiet});
  } else {
    overlay.add(Label{speed, area.left + 148, area.top + 32, 38, colour, Align::right});
    overlay.add(Label{"m/s", area.left + 156, area.top + 39, 18, ink::quiet});
    overlay.add(Label{"BOOST", area.left + 18, area.top + 66, 12, ink::quiet});
  }
  add_gauge(overlay, tank, fuel_share(controls, snapshot.view.car), controls.ran_dry ? ink::bad : ink::boost);
}

void add_caption(Overlay& overlay, const HudLayout& layout, const std::string& title,
                 const std::string& remark) {
  if (layout.is_compact) return;
  const Rect& area = layout.caption;
  add_panel(overlay, area);
  overlay.add(Label{title, area.left + 18, area.top + 21, 17, ink::text, Align::left, 184});
  overlay.add(Label{remark, area.left + 18, area.top + 42, 14, ink::quiet});
}

void add_inputs(Overlay& overlay, Input input) {
  const HudLayout layout = hud_layout(overlay);
  const Rect area = layout.is_compact ? Rect{layout.dials.right() - 140, layout.list.top, 140, 70}
                                      : Rect{layout.dials.left, layout.standing.top, layout.dials.width, 100};
  const float padding = layout.is_compact ? 8 : 12;
  Rect lamps = area.grown(-padding);
  const Rect square = lamps.take_left(lamps.height, layout.is_compact ? 6 : 12);
  add_panel(overlay, area);
  add_panel(overlay, square, ink::text.faded(0.12F), 12);
  add_panel(overlay, square.centred(2, square.height - 12), ink::text.faded(0.2F));
  add_panel(overlay, square.centred(square.width - 12, 2), ink::text.faded(0.2F));
  const float dot = square.width * 0.26F;
  const float travel = square.width * 0.34F;
  add_panel(
      overlay,
      square.centred(dot, dot).moved(travel * from_axis(input.steer), -travel * from_axis(input.throttle)),
      ink::gold);
  const float gap = layout.is_compact ? 3 : 5;
  const float height = (lamps.height - 2 * gap) / 3;
  for (const auto& [name, bit] :
       {std::pair{"BOOST", button::boost}, {"JUMP", button::jump}, {"BACK", button::back}}) {
    const bool lit = (input.buttons & bit) != 0;
    const Rect lamp = lamps.take_top(height, gap);
    add_panel(overlay, lamp, lit ? ink::gold : ink::text.faded(0.12F));
    overlay.add(Label{name, lamp.centre(), lamp.middle(), 12, lit ? ink::dark : ink::quiet, Align::centre});
  }
}

void add_fade(Overlay& overlay, const MarbleView& marble_view) {
  if (marble_view.fade() > 0)
    overlay.add(Panel{-1, -1, overlay.width + 2, overlay.height + 2, 0, ink::dark.faded(marble_view.fade())});
}

void add_milestone(Overlay& overlay, const MarbleView& marble_view, std::int64_t distance_mm) {
  constexpr float shown_seconds = 2.4F;
  const float age = marble_view.seconds_since(Cue::milestone).value_or(shown_seconds);
  const float opacity = std::min({age * 6, (shown_seconds - age) * 2.5F, 1.F});
  if (opacity <= 0) return;
  const HudLayout layout = hud_layout(overlay);
  overlay.add(Label{.text = fmt::format("✦ {} m ✦", milestone_at(distance_mm)),
                    .x = overlay.width / 2,
                    .middle = layout.news_middle - 12 * opacity,
                    .size = layout.is_compact ? 20.F : 30.F,
                    .ink = ink::gold.faded(opacity),
                    .align = Align::centre,
                    .backing = ink::panel.faded(opacity)});
}

void add_count(Overlay& overlay, float seconds_to_start) {
  const HudLayout layout = hud_layout(overlay);
  const float middle = layout.count_middle;
  const float scale = layout.is_compact ? 0.7F : 1;
  const float centre = overlay.width / 2;
  const float count = std::ceil(seconds_to_start);
  const float age = count - seconds_to_start;
  const float radius = (48 - 6 * age) * scale;
  overlay.add(Panel{centre - radius, middle - radius, 2 * radius, 2 * radius, radius, ink::panel});
  overlay.add(Label{fmt::format("{:.0f}", count), centre, middle, 60 * scale, ink::gold.faded(1 - 0.5F * age),
                    Align::centre});
}

void add_brake_sign(Overlay& overlay, const TurnWarning& warning) {
  const HudLayout layout = hud_layout(overlay);
  overlay.add(Label{warning.side > 0 ? "BRAKE  ▶▶" : "◀◀  BRAKE", overlay.width / 2, layout.warning_middle,
                    layout.is_compact ? 18.F : 24.F, ink::text.faded(warning.strength), Align::centre, 0,
                    ink::red.faded(warning.strength)});
}

void add_badge(Overlay& overlay, float x, float y, float radius, const Livery& livery) {
  const auto disc = [&](float dx, float dy, float share, Ink colour, PanelStyle style) {
    overlay.add(Panel{x + (dx - share) * radius, y + (dy - share) * radius, 2 * share * radius,
                      2 * share * radius, radius, colour, 0, style});
  };
  disc(0, 0, 1, {hex_of(livery.body)}, {.shade = 0.3F});
  overlay.add(Label{.text = icon::swirl,
                    .x = x,
                    .middle = y,
                    .size = 2 * radius,
                    .ink = {hex_of(livery.swirl)},
                    .align = Align::centre,
                    .is_decoration = true});
  disc(0, 0, 1, ink::text.faded(0.45F), {.shade = 0.5F, .rim = std::max(radius * 0.08F, 1.F)});
  disc(-0.36F, -0.46F, 0.2F, ink::text.faded(0.85F), {.blur = radius * 0.2F});
}

void add_hud(Overlay& overlay, const Run& run, const MarbleView& marble_view, const HudContext& context) {
  const HudLayout layout = hud_layout(overlay, context.room);
  const RunState& state = run.state();
  add_fade(overlay, marble_view);
  if (run.goal().is_stage()) {
    add_stopwatch(overlay, layout, run, context.title);
    add_checkpoints(overlay, layout, run, context.best);
  } else {
    add_clock(overlay, layout, state, recent_bonus(run, marble_view), context.title);
    add_distance(overlay, layout, state.progress.distance_mm, context.best);
  }
  add_dials(overlay, layout, snapshot_of(run));
  add_caption(overlay, layout, context.title, run.car().id);
  if (state.respawn_in > 0) {
    add_fall(overlay, layout);
  } else if (!add_split(overlay, layout, run, marble_view, context.gap_ms)) {
    add_milestone(overlay, marble_view, state.progress.distance_mm);
  }
}

}  // namespace marbles::client
