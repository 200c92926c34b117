#include "client/screens/cards.h"

#include <cmath>

#include "client/scene/livery.h"
#include "client/scene/units.h"
#include "client/screens/hints.h"

namespace marbles::client {
namespace {

Notice comparison(std::int64_t distance_mm, std::optional<std::int64_t> best_mm) {
  if (!best_mm) return {"Your first run here in this car", ink::gold};
  if (distance_mm > *best_mm) return {"New best, by " + metres_text(distance_mm - *best_mm), ink::gold};
  return {"Your best is " + metres_text(*best_mm)};
}

}  // namespace

void add_start_card(Overlay& overlay, const Car& car, std::optional<float> seconds_to_start) {
  const float centre = overlay.width / 2;
  const float top = overlay.height - 262;
  overlay.add(Panel{centre - 450, top, 900, 120, 20, ink::panel.faded(1.25F)});
  overlay.add(
      Label{fmt::format("{}: {}", car.id, trait_of(car.id)), centre, top + 24, 19, ink::text, Align::centre});
  add_hints(overlay, top + 46, 108,
            {{"↑ ↓", "roll, brake"},
             {"← →", "steer"},
             {"Shift", "boost"},
             {"Space", "jump"},
             {"Backspace", "checkpoint"},
             {"R", "restart"},
             {"Tab", "next car"},
             {"Esc", "retire"}});

  if (seconds_to_start) {
    add_count(overlay, *seconds_to_start);
  } else {
    overlay.add(Label{.text = "The clock starts when you do",
                      .x = centre,
                      .middle = 220,
                      .size = 22,
                      .ink = ink::gold,
                      .align = Align::centre,
                      .backing = ink::panel.faded(1.25F)});
  }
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

void add_warning(Overlay& overlay, const Notice& notice) {
  overlay.add(Panel{overlay.width / 2 - 380, 140, 760, 36, 18, ink::panel.faded(1.4F)});
  overlay.add(Label{notice.text, overlay.width / 2, 158, 16, notice.ink, Align::centre, 730});
}

void add_result_card(Overlay& overlay, const Run& run, std::optional<std::int64_t> previous_best_mm,
                     const Notice& notice) {
  const RunState& state = run.state();
  const float centre = overlay.width / 2;
  const float top = overlay.height / 2 - 200;
  const auto line = [&](std::string text, float below, float size, Ink colour) {
    overlay.add(Label{std::move(text), centre, top + below, size, colour, Align::centre, 600});
  };
  overlay.add(Panel{0, 0, overlay.width, overlay.height, 0, ink::panel.faded(0.5F)});
  overlay.add(Panel{centre - 330, top, 660, 400, 28, ink::panel.faded(1.4F)});
  line(run.over() ? "TIME IS UP" : "RETIRED", 46, 20, ink::quiet);
  line(metres_text(state.progress.distance_mm), 112, 72, ink::text);
  const Notice verdict = comparison(state.progress.distance_mm, previous_best_mm);
  line(verdict.text, 176, 22, verdict.ink);
  line(fmt::format("{}   ·   {}   ·   {}   ·   {}", run.car().id, time_text(state.tick),
                   count_text(state.checkpoint - first_raced_segment, "checkpoint"),
                   count_text(state.falls, "fall")),
       216, 17, ink::text);
  overlay.add(Panel{centre - 290, top + 244, 580, 1.5F, 0, ink::text.faded(0.14F)});
  line(notice.text, 274, 16, notice.ink);
  add_hints(overlay, top + 312, 140, {{"R", "again"}, {"Tab", "next car"}, {"Esc", "quit"}});
}

}  // namespace marbles::client
