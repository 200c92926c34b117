#include "client/hud/hud.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

void add_clock(Overlay& overlay, const RunState& state) {
  // Rounded up, so that it reads 0.0 only when the run is over.
  constexpr std::int32_t ticks_per_tenth = ticks_per_second / 10;
  const std::int32_t tenths = (state.clock_ticks + ticks_per_tenth - 1) / ticks_per_tenth;
  const float centre = overlay.width / 2;
  overlay.add(Panel{centre - 88, hud_margin, 176, 68, hud_corner, ink::panel});
  overlay.add(Label{fmt::format("{}.{}", tenths / 10, tenths % 10), centre, hud_margin + 34, 46,
                    state.clock_ticks < low_clock_ticks ? ink::bad : ink::text, Align::centre});
}

void add_distance(Overlay& overlay, const RunState& state, const HudContext& context) {
  const std::int64_t distance_mm = state.progress.distance_mm;
  const bool beaten = context.best_mm && distance_mm > *context.best_mm;
  overlay.add(Panel{hud_margin, hud_margin, 216, 84, hud_corner, ink::panel});
  overlay.add(Label{fmt::format("{} m", distance_mm / 1000), hud_margin + 18, hud_margin + 31, 38,
                    beaten ? ink::gold : ink::text});
  overlay.add(Label{context.best_mm ? fmt::format("BEST {} m", *context.best_mm / 1000) : "DISTANCE",
                    hud_margin + 19, hud_margin + 65, 14, ink::quiet});
}

void add_news(Overlay& overlay, const Run& run, const MarbleView& marble_view) {
  constexpr float shown_seconds = 1.8F;
  const float centre = overlay.width / 2;
  if (const std::optional<float> age = marble_view.seconds_since(Cue::checkpoint);
      age && *age < shown_seconds) {
    const float opacity = std::min((shown_seconds - *age) * 3, 1.F);
    const std::int32_t bonus = bonus_ticks(run.course().segment(run.state().checkpoint), run.rules().clock);
    overlay.add(Panel{centre - 64, hud_margin + 76, 128, 38, 19, ink::panel.faded(opacity)});
    overlay.add(Label{fmt::format("+{:.1f} s", static_cast<float>(bonus) * seconds_per_tick), centre,
                      hud_margin + 95, 22, ink::good.faded(opacity), Align::centre});
  }
  if (run.state().respawn_in > 0) {
    overlay.add(Panel{centre - 180, overlay.height * 0.3F - 26, 360, 52, 26, ink::panel});
    overlay.add(Label{"Back to the checkpoint", centre, overlay.height * 0.3F, 24, ink::text, Align::centre});
  }
}

}  // namespace

void add_dials(Overlay& overlay, const MarbleSnapshot& snapshot) {
  constexpr float width = 216;
  constexpr float bar = width - 36;
  constexpr float thickness = 12;
  const float left = overlay.width - hud_margin - width;
  const float top = overlay.height - hud_margin - 108;
  const Controls& controls = snapshot.controls;
  overlay.add(Panel{left, top, width, 108, hud_corner, ink::panel});
  overlay.add(Label{fmt::format("{:.1f}", length(snapshot.view.velocity)), left + 148, top + 32, 38,
                    controls.boosting ? ink::boost : ink::text, Align::right});
  overlay.add(Label{"m/s", left + 156, top + 39, 18, ink::quiet});
  overlay.add(Label{"BOOST", left + 18, top + 66, 12, ink::quiet});
  overlay.add(Panel{left + 18, top + 78, bar, thickness, thickness / 2, ink::text.faded(0.16F)});
  overlay.add(Panel{left + 18, top + 78, bar * fuel_share(controls, snapshot.view.car), thickness,
                    thickness / 2, controls.ran_dry ? ink::bad : ink::boost});
}

void add_caption(Overlay& overlay, const std::string& title, const std::string& remark) {
  const float top = overlay.height - hud_margin - 60;
  overlay.add(Panel{hud_margin, top, 216, 60, hud_corner, ink::panel});
  overlay.add(Label{title, hud_margin + 18, top + 21, 17, ink::text, Align::left, 184});
  overlay.add(Label{remark, hud_margin + 18, top + 42, 14, ink::quiet});
}

void add_fade(Overlay& overlay, const MarbleView& marble_view) {
  if (marble_view.fade() > 0)
    overlay.add(
        Panel{-1, -1, overlay.width + 2, overlay.height + 2, 0, {ink::panel.rgb, marble_view.fade()}});
}

void add_milestone(Overlay& overlay, const MarbleView& marble_view, std::int64_t distance_mm) {
  constexpr float shown_seconds = 2.4F;
  const float age = marble_view.seconds_since(Cue::milestone).value_or(shown_seconds);
  const float opacity = std::min({age * 6, (shown_seconds - age) * 2.5F, 1.F});
  if (opacity <= 0) return;
  overlay.add(Label{.text = fmt::format("✦ {} m ✦", milestone_at(distance_mm)),
                    .x = overlay.width / 2,
                    .middle = 184 - 12 * opacity,
                    .size = 30,
                    .ink = ink::gold.faded(opacity),
                    .align = Align::centre,
                    .backing = ink::panel.faded(opacity)});
}

void add_count(Overlay& overlay, float seconds_to_start) {
  constexpr float middle = 240;
  const float centre = overlay.width / 2;
  const float count = std::ceil(seconds_to_start);
  const float age = count - seconds_to_start;
  const float radius = 48 - 6 * age;
  overlay.add(
      Panel{centre - radius, middle - radius, 2 * radius, 2 * radius, radius, ink::panel.faded(1.25F)});
  overlay.add(Label{fmt::format("{:.0f}", count), centre, middle, 60, ink::gold.faded(1 - 0.5F * age),
                    Align::centre});
}

void add_badge(Overlay& overlay, float x, float y, float radius, const Livery& livery) {
  const auto disc = [&](float dx, float dy, float share, Ink colour) {
    overlay.add(Panel{x + (dx - share) * radius, y + (dy - share) * radius, 2 * share * radius,
                      2 * share * radius, radius, colour});
  };
  disc(0, 0, 1, {hex_of(livery.swirl)});
  disc(0, 0, 0.8F, {hex_of(livery.body)});
  disc(-0.3F, -0.32F, 0.2F, ink::text.faded(0.8F));
}

void add_hud(Overlay& overlay, const Run& run, const MarbleView& marble_view, const HudContext& context) {
  add_fade(overlay, marble_view);
  add_clock(overlay, run.state());
  add_distance(overlay, run.state(), context);
  add_dials(overlay, snapshot_of(run));
  add_caption(overlay, context.title, run.car().id);
  add_news(overlay, run, marble_view);
  add_milestone(overlay, marble_view, run.state().progress.distance_mm);
}

void add_loop_hud(Overlay& overlay, const LappedLoop& lapped) {
  overlay.add(Panel{24, 24, 260, 64, 16, ink::panel});
  overlay.add(Label{proto::shown_seed(lapped.seed()), 42, 46, 19, ink::text, Align::left, 224});
  overlay.add(Label{fmt::format("{}  ·  lap {}", lapped.loop().theme->name, lapped.lapper().laps() + 1), 42,
                    70, 14, ink::quiet});
}

}  // namespace marbles::client
