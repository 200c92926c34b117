#include "client/screens/play/result_card.h"

#include <span>

#include "client/hud/hud.h"
#include "client/hud/status_look.h"
#include "client/scene/units.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr float main_row_height = 50;
constexpr float row_gap = 12;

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

void add_summary(Form& form, Rect rest, const Attempt& attempt, const Rivals& rivals) {
  const Run& run = attempt.run();
  const RunState& state = run.state();
  const std::int64_t distance_mm = state.progress.distance_mm;
  const bool is_practice = attempt.pacing().is_practice();
  const bool is_small = form.overlay.is_small();
  const auto line = [&](std::string text, float size, float height, Ink colour) {
    const Rect area = rest.take_top(height, 0);
    form.write(shrunk_to_fit(
        {std::move(text), area.centre(), area.middle(), size, colour, Align::centre, area.width}));
  };
  line(run.over() ? "TIME IS UP" : "RETIRED", is_small ? 14 : 18, is_small ? 20 : 34, ink::quiet);
  line(metres_text(distance_mm), is_small ? 44 : 70, is_small ? 52 : 88, ink::text);
  const auto [verdict, colour] = is_practice ? std::pair<std::string, Ink>("Practice", ink::boost)
                                             : comparison(distance_mm, rivals.best_mm());
  line(verdict, is_small ? 17 : 22, is_small ? 26 : 36, colour);
  form.write(
      whole_label(fmt::format("{} · {} · {} · {}{}", run.car().id, time_text(state.tick),
                              count_text(state.checkpoint - first_raced_segment, "checkpoint"),
                              count_text(state.falls, "fall"), ghosts_beaten(distance_mm, rivals.ghosts())),
                  rest.take_top(36, 0), is_small ? 13 : 16, ink::text));
  if (const std::optional<Medals> medals = rivals.medals())
    add_medals(form, rest.centre(), rest.middle(), *medals, is_practice ? 0 : distance_mm,
               std::min(rest.width / 3, 140.F));
}

void add_status(Form& form, Rect area, const std::optional<Status>& status, bool lacks_name) {
  form.fill(area.take_top(1.5F, 4), 0, ink::text.faded(0.14F));
  const float size = form.overlay.is_small() ? 13 : 15;
  if (lacks_name) {
    form.write(whole_label("It is kept here. Only you can see it until you put it on the board.", area, size,
                           ink::quiet));
  } else if (status) {
    form.write(whole_label(text_of(*status), area, size, ink_of(status->kind)));
    form.passages.push_back({area, text_of(*status), Element::Role::alert});
  }
}

/// It has a colour of its own, so that it stands out beside the main button.
void add_share_button(Form& form, const Rect& area, const Press& share) {
  if (!share || form.highlighted == form.stops.size()) {
    add_button(form, area, "Share", share);
    return;
  }
  form.add_stop({area, share});
  form.fill(area.moved(0, 4), 12, {0x1C7FA8});
  form.fill(area, 12, ink::boost);
  form.write({"Share", area.centre(), area.middle(), area.height * 0.4F, ink::dark, Align::centre});
}

/// On a small screen, five buttons do not fit in one row.
std::size_t rows_of_others(const Form& form) { return form.overlay.is_small() ? 2 : 1; }

float height_of(const Form& form, const ResultActions& actions) {
  return (main_row_height + row_gap) * (actions.put_on_the_board ? 2.F : 1.F) +
         length_of(rows_of_others(form), finger_size, row_gap);
}

void add_actions(Form& form, Rect rest, const ResultActions& actions) {
  const std::string again = form.overlay.touch ? "Again" : "Again   ·   " + actions.again_key;
  if (actions.put_on_the_board)
    add_main_button(form, rest.take_top(main_row_height, row_gap), "Put it on the board",
                    actions.put_on_the_board);
  Rect row = rest.take_top(main_row_height, row_gap);
  const Rect share = row.take_right((row.width + control_gap) * 0.4F - control_gap);
  actions.put_on_the_board ? void(add_button(form, row, again, actions.again))
                           : add_main_button(form, row, again, actions.again);
  form.name_last_stop("Again");
  add_share_button(form, share, actions.share);
  const std::size_t columns = (actions.others.size() + rows_of_others(form) - 1) / rows_of_others(form);
  for (std::span<const MenuEntry> others = actions.others; !others.empty();) {
    for (const Rect& cell : row_in(rest.take_top(finger_size, row_gap), std::min(columns, others.size()))) {
      add_button(form, cell, others.front().text, others.front().press);
      others = others.subspan(1);
    }
  }
}

}  // namespace

void add_result_card(Form& form, const Attempt& attempt, const Rivals& rivals,
                     const std::optional<Status>& status, const ResultActions& actions) {
  const bool is_small = form.overlay.is_small();
  const bool is_side_by_side = form.overlay.is_short() && !form.overlay.is_narrow();
  const float padding = is_small ? 16 : 24;
  constexpr float status_height = 56;
  const float report_height = (is_small ? 186.F : 264.F) + status_height;
  const float actions_height = height_of(form, actions) + 4;
  dim(form);
  form.set_height(2 * padding + report_height + (is_side_by_side ? 0 : actions_height + control_gap));
  const Rect card = form.sheet().centred(form.overlay.is_narrow() ? 420 : 680, form.height);
  form.fill(card, 28, ink::panel.faded(1.4F));
  Rect rest = card.grown(is_small ? -padding : -40, -padding);
  const Rect buttons =
      is_side_by_side ? rest.take_right(rest.width * 0.45F, 20) : rest.take_bottom(actions_height);
  const Rect foot = rest.take_bottom(status_height, 0);
  add_summary(form, rest, attempt, rivals);
  add_status(form, foot, status, static_cast<bool>(actions.put_on_the_board));
  add_actions(form, buttons.centred(buttons.width, actions_height), actions);
}

}  // namespace marbles::client
