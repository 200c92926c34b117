#include "client/screens/hud.h"

#include <fmt/core.h>

#include <algorithm>

namespace marbles::client {
namespace {

constexpr float margin = 24;
constexpr float corner = 16;
constexpr std::int32_t low_clock_ticks = 10 * ticks_per_second;

void add_clock(Overlay& overlay, const RunState& state) {
  // Rounded up, so that it reads 0.0 only when the run is over.
  constexpr std::int32_t ticks_per_tenth = ticks_per_second / 10;
  const std::int32_t tenths = (state.clock_ticks + ticks_per_tenth - 1) / ticks_per_tenth;
  const float centre = overlay.width / 2;
  overlay.add(Panel{centre - 88, margin, 176, 68, corner, ink::panel});
  overlay.add(Label{fmt::format("{}.{}", tenths / 10, tenths % 10), centre, margin + 34, 46,
                    state.clock_ticks < low_clock_ticks ? ink::bad : ink::text, Align::centre});
}

void add_distance(Overlay& overlay, const RunState& state, const HudContext& context) {
  const std::int64_t distance_mm = state.progress.distance_mm;
  const bool beaten = context.best_mm && distance_mm > *context.best_mm;
  overlay.add(Panel{margin, margin, 216, 84, corner, ink::panel});
  overlay.add(Label{fmt::format("{} m", distance_mm / 1000), margin + 18, margin + 31, 38,
                    beaten ? ink::gold : ink::text});
  overlay.add(Label{context.best_mm ? fmt::format("BEST {} m", *context.best_mm / 1000) : "DISTANCE",
                    margin + 19, margin + 65, 14, ink::quiet});
}

void add_dials(Overlay& overlay, const Run& run) {
  constexpr float width = 216;
  constexpr float bar = width - 36;
  constexpr float thickness = 12;
  const float left = overlay.width - margin - width;
  const float top = overlay.height - margin - 108;
  const Controls& controls = run.state().controls;
  overlay.add(Panel{left, top, width, 108, corner, ink::panel});
  overlay.add(Label{fmt::format("{:.1f}", length(run.state().bodies.velocity[0])), left + 148, top + 32, 38,
                    controls.boosting ? ink::boost : ink::text, Align::right});
  overlay.add(Label{"m/s", left + 156, top + 39, 18, ink::quiet});
  overlay.add(Label{"BOOST", left + 18, top + 66, 12, ink::quiet});
  overlay.add(Panel{left + 18, top + 78, bar, thickness, thickness / 2, ink::text.faded(0.16F)});
  overlay.add(Panel{left + 18, top + 78, bar * fuel_share(controls, run.car()), thickness, thickness / 2,
                    controls.ran_dry ? ink::bad : ink::boost});
}

void add_caption(Overlay& overlay, const Run& run, const HudContext& context) {
  const float top = overlay.height - margin - 60;
  overlay.add(Panel{margin, top, 216, 60, corner, ink::panel});
  overlay.add(Label{context.seed, margin + 18, top + 21, 17, ink::text, Align::left, 184});
  overlay.add(Label{run.car().id, margin + 18, top + 42, 14, ink::quiet});
}

void add_news(Overlay& overlay, const Run& run, const Spectator& spectator) {
  constexpr float shown_seconds = 1.8F;
  const float centre = overlay.width / 2;
  if (const std::optional<float> age = spectator.seconds_since_checkpoint(run); age && *age < shown_seconds) {
    const float opacity = std::min((shown_seconds - *age) * 3, 1.F);
    const std::int32_t bonus = bonus_ticks(run.course().segment(run.state().checkpoint), run.rules().clock);
    overlay.add(Panel{centre - 64, margin + 76, 128, 38, 19, ink::panel.faded(opacity)});
    overlay.add(Label{fmt::format("+{:.1f} s", static_cast<float>(bonus) * seconds_per_tick), centre,
                      margin + 95, 22, ink::good.faded(opacity), Align::centre});
  }
  if (run.state().respawn_in > 0) {
    overlay.add(Panel{centre - 180, overlay.height * 0.3F - 26, 360, 52, 26, ink::panel});
    overlay.add(Label{"Back to the checkpoint", centre, overlay.height * 0.3F, 24, ink::text, Align::centre});
  }
}

}  // namespace

void add_hud(Overlay& overlay, const Run& run, const Spectator& spectator, const HudContext& context) {
  add_clock(overlay, run.state());
  add_distance(overlay, run.state(), context);
  add_dials(overlay, run);
  add_caption(overlay, run, context);
  add_news(overlay, run, spectator);
}

}  // namespace marbles::client
