#include "client/ui/widgets.h"

#include <fmt/core.h>

#include <cmath>

namespace marbles::client {
namespace {

float text_size(const Rect& area) { return std::clamp(area.height * 0.4F, 15.F, 24.F); }

/// The part of a row that is written on.
Rect inside_of(const Rect& area) { return area.grown(area.width < 240 ? -10 : -16, 0); }

void write_in(Form& form, const Rect& area, const std::string& text, Ink colour, Align align) {
  const float x = area.left + area.width * static_cast<float>(align) / static_cast<float>(Align::right);
  form.write(shrunk_to_fit({text, x, area.middle(), text_size(area), colour, align, area.width}));
}

/// Leaves that much free at the right of the row's inside.
void add_named_row(Form& form, const Control& control, float free) {
  add_well(form, control.area, form.add_stop(control));
  Rect inside = inside_of(control.area);
  inside.take_right(free, 4);
  if (!control.name.empty()) write_in(form, inside, control.name, ink::text, Align::left);
}

}  // namespace

void add_field(Form& form, const Rect& area, const std::string& name, const std::string& value, Press press) {
  Rect inside = inside_of(area);
  inside.take_left(text_width(name, text_size(area)), 16);
  add_named_row(form, {.area = area, .press = std::move(press), .name = name, .value = value}, inside.width);
  write_in(form, inside, value, ink::boost, Align::right);
}

void add_choice(Form& form, const Rect& area, const std::string& name, const std::string& value,
                const Adjust& adjust, Press press) {
  if (!press) press = [adjust] { adjust(1); };
  Rect chooser = Rect(area).take_right(name.empty() ? area.width : std::min(area.width * 0.5F, 230.F));
  add_named_row(form, {area, std::move(press), adjust, {}, Element::Role::choice, name, value},
                chooser.width - 16);
  for (const std::int32_t step : {-1, 1}) {
    const Rect arrow = step < 0 ? chooser.take_left(finger_size, 0) : chooser.take_right(finger_size, 0);
    form.spots.push_back({arrow, [adjust, step] { adjust(step); }});
    add_icon(form, arrow, step < 0 ? "◂" : "▸", 18, ink::boost);
  }
  write_in(form, chooser.grown(10, 0), value, name.empty() ? ink::text : ink::boost, Align::centre);
}

void add_stepper(Form& form, const Rect& area, const std::string& value, const Adjust& adjust) {
  add_choice(form, area, "", value, adjust);
  form.stops.back().adjust = nullptr;
}

void add_switch(Form& form, const Rect& area, const std::string& name, bool on, const Press& flip) {
  const Rect slot = inside_of(area).take_right(44).centred(44, 24);
  add_named_row(form, {area, flip, {}, {}, Element::Role::toggle, name, on ? "on" : "off"}, slot.width);
  form.fill(slot, 12, on ? ink::good : ink::key);
  form.fill({slot.left + (on ? 23.F : 3.F), slot.top + 3, 18, 18}, 9, on ? ink::dark : ink::quiet);
}

void add_slider(Form& form, const Rect& area, const std::string& name, std::int32_t percent,
                std::int32_t most, const std::function<void(std::int32_t)>& set) {
  constexpr std::int32_t notch = 5;
  const Adjust adjust = [=](std::int32_t step) { set(std::clamp(percent + step * notch, 0, most)); };
  // A screen reader on a phone has no arrows, so a press steps it too, and comes round.
  const Press step_up = [=] { set(percent >= most ? 0 : std::min(percent + 2 * notch, most)); };
  const std::string value = fmt::format("{}%", percent);
  Rect inside = inside_of(area);
  const Rect figure = inside.take_right(58, 12);
  const Rect track = inside.take_right(std::min(inside.width * 0.45F, 130.F));
  add_named_row(form, {area, step_up, adjust, {}, Element::Role::choice, name, value},
                figure.right() - track.left + 8);
  form.spots.push_back(
      {track.grown(8, 0), {}, {}, [=](float share) {
         set(notch * static_cast<std::int32_t>(std::lround(share * static_cast<float>(most) / notch)));
       }});
  form.spots.push_back({area});  // A click that misses the bar changes nothing.
  const Rect bar = track.centred(track.width, 8);
  const float filled = bar.width * static_cast<float>(percent) / static_cast<float>(most);
  form.fill(bar, 4, ink::key);
  form.fill({bar.left, bar.top, filled, bar.height}, 4, ink::boost);
  form.fill({bar.left + filled - 9, area.middle() - 9, 18, 18}, 9, ink::text);
  write_in(form, figure, value, ink::boost, Align::right);
}

void add_tabs(Form& form, const Rect& area, const std::string& name, const std::vector<std::string>& names,
              std::size_t open, const std::function<void(std::size_t)>& choose) {
  const Adjust adjust = [=](std::int32_t step) { choose(stepped_index(open, names.size(), step)); };
  const bool focused = form.add_stop({area,
                                      [adjust] { adjust(1); },
                                      adjust,
                                      {},
                                      Element::Role::choice,
                                      name,
                                      fmt::format("{}, {} of {}", names.at(open), open + 1, names.size())});
  add_well(form, area, focused, area.height / 2);
  const std::vector<Rect> tabs = row_in(area, names.size(), 0);
  const float room = tabs.front().width - 8;
  float size = 16;
  for (const std::string& text : names)
    size = shrunk_to_fit({.text = text, .size = size, .max_width = room}).size;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Rect& tab = tabs[index];
    form.spots.push_back({tab, [=] { choose(index); }});
    if (index == open) form.fill(tab.grown(-4), area.height / 2, ink::text, {.shade = 0.12F});
    form.write({names[index], tab.centre(), tab.middle(), size, index == open ? ink::dark : ink::quiet,
                Align::centre, room});
  }
}

void add_pager(Form& form, Rect& row, std::int64_t page, bool has_next) {
  const bool is_brief = form.overlay.is_small();
  const Rect next = row.take_right(is_brief ? finger_size : 44, 0);
  const Rect number = row.take_right(is_brief ? 30 : 82, 0);
  add_button(form, row.take_right(next.width), "◂",
             page > 1 ? Press([turn = form.turn_page] { turn(-1); }) : Press());
  form.name_last_stop("Previous page");
  form.write(shrunk_to_fit({fmt::format("{}{}", is_brief ? "" : "Page ", page), number.centre(),
                            number.middle(), 14, ink::quiet, Align::centre, number.width}));
  form.passages.push_back({number, fmt::format("Page {}", page)});
  add_button(form, next, "▸", has_next ? Press([turn = form.turn_page] { turn(1); }) : Press());
  form.name_last_stop("Next page");
}

float add_paragraph(Form& form, const Label& first, std::size_t most_lines) {
  const std::vector<Label> lines = lines_of(first, most_lines);
  if (lines.empty()) return 0;
  for (const Label& line : lines) form.write(line);
  Rect area = area_of(first);
  area.height += lines.back().middle - first.middle;
  form.passages.push_back({area, first.text});
  return static_cast<float>(lines.size()) * first.size * line_pitch;
}

float paragraph_height(const std::string& text, float size, float width, std::size_t most_lines) {
  const std::size_t lines = lines_of({.text = text, .size = size, .max_width = width}, most_lines).size();
  return static_cast<float>(lines) * size * line_pitch;
}

}  // namespace marbles::client
