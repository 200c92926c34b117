#include "client/screens/draw/draw_options.h"

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client/draws/tickets.h"
#include "client/scene/units.h"
#include "client/screens/text_screen.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr std::array draw_lengths{20, 30, 45, 60, 90, 120, 180, 300};
constexpr std::array draw_laps{1, 2, 3, 5, 10};
constexpr std::array draw_kinds{DrawKind::first_wins, DrawKind::last_wins, DrawKind::order, DrawKind::teams};
constexpr std::array draw_kind_names{"First wins", "Last wins", "An order", "Teams"};

constexpr float option_gap = 12;

void change_options(OpenList& list, const std::function<void(DrawOptions&)>& change) {
  SavedList saved = list.saved();
  change(saved.options);
  list.change(std::move(saved));
}

/// The number of winners or of teams, which is shown as the draw would have it.
void add_count_choice(Form& form, const Rect& area, App& app, OpenList& list) {
  const DrawOptions& options = list.saved().options;
  if (options.kind == DrawKind::order) {
    add_button(form, area, "Everyone", {});
    return;
  }
  const bool is_teams = options.kind == DrawKind::teams;
  const std::size_t limit = is_teams ? max_teams : max_marbles;
  const std::size_t most =
      list.people().empty() ? limit : std::clamp<std::size_t>(list.people_racing(), 1, limit);
  const std::size_t least = std::min<std::size_t>(is_teams ? 2 : 1, most);
  const std::size_t count = std::clamp(is_teams ? options.teams : options.winners, least, most);
  const auto set = [&list, is_teams](std::size_t wanted) {
    change_options(list,
                   [&](DrawOptions& changed) { (is_teams ? changed.teams : changed.winners) = wanted; });
  };
  const std::string question = is_teams ? "How many teams?" : "How many win?";
  const std::string range = fmt::format("A number from {} to {}.", least, most);
  const auto accept = [=](const std::string& typed) -> std::optional<std::string> {
    const std::size_t wanted = tickets_in(boost::trim_copy(typed)).value_or(0);
    if (wanted < least || wanted > most) return range;
    set(wanted);
    return std::nullopt;
  };
  add_choice(
      form, area, "", count_text(static_cast<std::int64_t>(count), is_teams ? "team" : "winner"),
      [=](std::int32_t step) { set(std::clamp(step > 0 ? count + 1 : count - 1, least, most)); },
      [=, &app] { ask(app, {"how many", question, range, std::to_string(count), accept}); });
  form.name_last_stop(question);
}

std::string length_text(const DrawOptions& options) {
  if (options.is_on_loop) return count_text(options.laps, "lap");
  return options.seconds % 60 == 0 ? fmt::format("{} min", options.seconds / 60)
                                   : fmt::format("{} s", options.seconds);
}

void add_length_choice(Form& form, const Rect& area, OpenList& list) {
  add_stepper(form, area, length_text(list.saved().options), [&list](std::int32_t step) {
    change_options(list, [&](DrawOptions& changed) {
      if (changed.is_on_loop) {
        changed.laps = stepped(draw_laps, changed.laps, step);
      } else {
        changed.seconds = stepped(draw_lengths, changed.seconds, step);
      }
    });
  });
  form.name_last_stop("Length");
}

/// A button that switches one of the options on and off.
void add_option_switch(Form& form, const Rect& area, OpenList& list, bool DrawOptions::* option,
                       const std::string& text, const std::string& name) {
  add_button(form, area, text, [&list, option] {
    change_options(list, [&](DrawOptions& changed) { changed.*option = !(changed.*option); });
  });
  Control& stop = form.stops.back();
  stop = {stop.area,
          stop.press,
          {},
          {},
          Element::Role::toggle,
          name,
          list.saved().options.*option ? "on" : "off"};
}

}  // namespace

float draw_options_height(const Form& form) {
  return (finger_size + option_gap) * (form.overlay.is_narrow() ? 2.F : 1.F);
}

void add_draw_options(Form& form, Rect area, App& app, OpenList& list) {
  const DrawOptions& options = list.saved().options;
  const bool offers_skipping = options.has_winners() && !list.earlier_winners().empty();
  const std::size_t count = offers_skipping ? 4 : 3;
  Rect lower = area.take_bottom(finger_size, option_gap);
  const bool has_room = form.overlay.is_narrow() ? !offers_skipping : !form.overlay.is_small();
  const Rect track = lower.take_right(has_room ? 124 : 58);
  std::vector<Rect> cells = row_in(lower, form.overlay.is_narrow() ? count - 2 : count);
  if (form.overlay.is_narrow()) {
    const std::vector<Rect> upper = row_in(area.take_bottom(finger_size), 2);
    cells.insert(cells.begin(), upper.begin(), upper.end());
  }
  add_stepper(
      form, cells[0], draw_kind_names.at(static_cast<std::size_t>(options.kind)), [&list](std::int32_t step) {
        change_options(list,
                       [&](DrawOptions& changed) { changed.kind = stepped(draw_kinds, changed.kind, step); });
      });
  form.name_last_stop("The draw decides");
  add_length_choice(form, cells[1], list);
  add_count_choice(form, cells[2], app, list);
  if (offers_skipping) {
    add_option_switch(form, cells[3], list, &DrawOptions::skips_winners,
                      options.skips_winners ? "★ Winners sit out" : "★ Winners race too",
                      "Leave out earlier winners");
  }
  add_option_switch(form, track, list, &DrawOptions::is_on_loop,
                    fmt::format("{}{}", has_room ? "Track: " : "", options.is_on_loop ? "Loop" : "Line"),
                    "Race on a loop");
}

}  // namespace marbles::client
