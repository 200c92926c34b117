#include "client/screens/play/cards.h"

#include "client/hud/hud.h"
#include "client/hud/status_look.h"
#include "client/scene/units.h"
#include "client/screens/play/tutorial.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

std::pair<std::string, Ink> comparison(std::int64_t distance_mm, std::optional<std::int64_t> best_mm) {
  if (!best_mm) return {"Your first run here in this car", ink::gold};
  if (distance_mm > *best_mm) return {"New best, by " + metres_text(distance_mm - *best_mm), ink::gold};
  return {"Your best is " + metres_text(*best_mm), ink::quiet};
}

/// Empty if there were none.
std::string ghosts_beaten(std::int64_t distance_mm, const std::vector<Ghost>& ghosts) {
  if (ghosts.empty()) return "";
  const auto beaten = std::ranges::count_if(
      ghosts, [&](const Ghost& ghost) { return ghost.verified().result().distance_mm < distance_mm; });
  return fmt::format(" · beat {} of {}", beaten, count_text(std::ssize(ghosts), "ghost"));
}

}  // namespace

void add_start_card(Overlay& overlay, const Attempt& attempt, App& app) {
  add_key_list(overlay, driving_hints(app.input));
  const std::string& car = attempt.run().car().id;
  const auto line = [&](std::string text, float middle, float size, Ink colour) {
    overlay.add(Label{std::move(text), overlay.width / 2, middle, size, colour, Align::centre, 0,
                      ink::panel.faded(1.25F)});
  };
  line(fmt::format("{}: {}{}", car, trait_of(car), overlay.pad ? "" : "   ·   Tab for the next car"), 116, 14,
       ink::quiet);
  if (!attempt.seconds_to_start() && app.settings().taught)
    line("The clock starts when you do", 220, 22, ink::gold);
}

void add_pacing(Overlay& overlay, proto::Pacing pacing, bool is_paused) {
  if (!pacing.is_practice() && (!is_paused || pacing.pauses == 0)) return;
  const std::string text = pacing.is_practice() ? "Practice: not ranked"
                                                : fmt::format("Pause {} of {} for a ranked run",
                                                              pacing.pauses, proto::Pacing::most_pauses);
  overlay.add(Label{text, overlay.width - hud_margin - 12, hud_margin + 14, 14, ink::gold, Align::right, 0,
                    ink::dark});
}

void add_result_card(Form& form, const Attempt& attempt, const Rivals& rivals,
                     const std::optional<Status>& status) {
  const Run& run = attempt.run();
  const bool is_practice = attempt.pacing().is_practice();
  const RunState& state = run.state();
  const std::int64_t distance_mm = state.progress.distance_mm;
  const float centre = form.width / 2;
  const auto line = [&](std::string text, float middle, float size, Ink colour) {
    form.write({std::move(text), centre, middle, size, colour, Align::centre, 620});
  };
  form.fill({centre - 340, 30, 680, 494}, 28, ink::panel.faded(1.4F));
  line(run.over() ? "TIME IS UP" : "RETIRED", 70, 18, ink::quiet);
  line(metres_text(distance_mm), 130, 70, ink::text);
  const auto [verdict, colour] = is_practice ? std::pair<std::string, Ink>("Practice", ink::boost)
                                             : comparison(distance_mm, rivals.best_mm());
  line(verdict, 192, 22, colour);
  line(fmt::format("{} · {} · {} · {}{}", run.car().id, time_text(state.tick),
                   count_text(state.checkpoint - first_raced_segment, "checkpoint"),
                   count_text(state.falls, "fall"), ghosts_beaten(distance_mm, rivals.ghosts())),
       228, 16, ink::text);
  if (const std::optional<Medals> medals = rivals.medals())
    add_medals(form, centre, 282, *medals, is_practice ? 0 : distance_mm);
  form.fill({centre - 300, 322, 600, 1.5F}, 0, ink::text.faded(0.14F));
  if (status)
    add_paragraph(form, {text_of(*status), centre, 350, 15, ink_of(status->kind), Align::centre, 620}, 2);
}

void add_pause_menu(Form& form, const std::vector<PauseEntry>& entries) {
  constexpr float pitch = 49;
  constexpr float top = 74;  // Below the clock.
  Rect area{form.width / 2 - 150, top + 66, 300, 40};
  dim(form);
  form.fill({area.left - 30, top, 360, 84 + pitch * static_cast<float>(entries.size())}, 28,
            ink::panel.faded(1.4F));
  form.write({"Paused", area.centre(), top + 34, 28, ink::text, Align::centre});
  for (const PauseEntry& entry : entries) {
    add_button(form, area, entry.text, entry.press);
    area.top += pitch;
  }
}

}  // namespace marbles::client
