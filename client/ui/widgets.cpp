#include "client/ui/widgets.h"

#include <fmt/core.h>

#include <cmath>

namespace marbles::client {
namespace {

constexpr float slab_corner = 12;

float text_size(const Rect& area) { return std::clamp(area.height * 0.4F, 14.F, 24.F); }

/// The part of a row that is written on.
Rect inside_of(const Rect& area) { return area.grown(area.width < 240 ? -10 : -16, 0); }

void write_in(Form& form, const Rect& area, const std::string& text, Ink colour, Align align) {
  const float x = area.left + area.width * static_cast<float>(align) / static_cast<float>(Align::right);
  form.write(shrunk_to_fit({text, x, area.middle(), text_size(area), colour, align, area.width}));
}

/// Returns the ink, and leaves that much free at the right of the row's inside.
Ink add_named_row(Form& form, const Control& control, float free) {
  const Ink colour = add_slab(form, control.area, form.add_stop(control));
  Rect inside = inside_of(control.area);
  inside.take_right(free, 4);
  if (!control.name.empty()) write_in(form, inside, control.name, colour, Align::left);
  return colour;
}

void add_key(Form& form, const Rect& area, const std::string& text, bool is_gold, bool is_enabled) {
  const Ink colour = add_slab(form, area, is_gold);
  write_in(form, area.grown(-4, 0), text, colour.faded(is_enabled ? 1 : 0.4F), Align::centre);
}

}  // namespace

Ink add_slab(Form& form, const Rect& area, bool focused) {
  if (focused) {
    form.fill(area.moved(0, 4), slab_corner, {0xB87410});
    form.fill(area, slab_corner, ink::gold);
    return ink::dark;
  }
  form.fill(area.moved(0, 4), slab_corner, {0x120F34, 0.9F});
  form.fill(area, slab_corner, {0x312B6E, 0.94F});
  return ink::text;
}

bool add_button(Form& form, const Rect& area, const std::string& text, Press press) {
  const bool is_enabled = static_cast<bool>(press);
  const bool focused = form.add_stop({area, std::move(press)});
  add_key(form, area, text, focused, is_enabled);
  return focused;
}

void add_main_button(Form& form, const Rect& area, const std::string& text, Press press) {
  const bool is_enabled = static_cast<bool>(press);
  const bool focused = form.add_stop({area, std::move(press)});
  // It is gold already, so it sinks under a finger.
  add_key(form, area.moved(0, focused && form.overlay.touch ? 3 : 0), text,
          focused || (form.overlay.touch && is_enabled), is_enabled);
}

void add_field(Form& form, const Rect& area, const std::string& name, const std::string& value, Press press) {
  Rect inside = inside_of(area);
  inside.take_left(text_width(name, text_size(area)), 16);
  const Ink colour = add_named_row(
      form, {.area = area, .press = std::move(press), .name = name, .value = value}, inside.width);
  write_in(form, inside, value, colour.faded(0.8F), Align::right);
}

void add_choice(Form& form, const Rect& area, const std::string& name, const std::string& value,
                const Adjust& adjust, Press press) {
  if (!press) press = [adjust] { adjust(1); };
  Rect chooser = Rect(area).take_right(name.empty() ? area.width : std::min(area.width * 0.5F, 200.F));
  const Ink colour = add_named_row(
      form, {area, std::move(press), adjust, {}, Element::Role::choice, name, value}, chooser.width - 16);
  for (const std::int32_t step : {-1, 1}) {
    const Rect arrow = step < 0 ? chooser.take_left(finger_size, 0) : chooser.take_right(finger_size, 0);
    form.spots.push_back({arrow, [adjust, step] { adjust(step); }});
    form.decorate(
        {step < 0 ? "◂" : "▸", arrow.centre(), area.middle() - 1, 20, colour.faded(0.7F), Align::centre});
  }
  write_in(form, chooser.grown(10, 0), value, colour, Align::centre);
}

void add_stepper(Form& form, const Rect& area, const std::string& value, const Adjust& adjust) {
  add_choice(form, area, "", value, adjust);
  form.stops.back().adjust = nullptr;
}

void add_switch(Form& form, const Rect& area, const std::string& name, bool on, const Press& flip) {
  const Rect slot = inside_of(area).take_right(44).centred(44, 24);
  const Ink colour =
      add_named_row(form, {area, flip, {}, {}, Element::Role::toggle, name, on ? "on" : "off"}, slot.width);
  form.fill(slot, 12, on ? Ink{0x1FA864} : ink::dark.faded(0.55F));
  form.fill({slot.left + (on ? 23.F : 3.F), slot.top + 3, 18, 18}, 9, on ? ink::text : colour.faded(0.5F));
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
  const Ink colour = add_named_row(form, {area, step_up, adjust, {}, Element::Role::choice, name, value},
                                   figure.right() - track.left + 8);
  form.spots.push_back(
      {track.grown(8, 0), {}, {}, [=](float share) {
         set(notch * static_cast<std::int32_t>(std::lround(share * static_cast<float>(most) / notch)));
       }});
  form.spots.push_back({area});  // A click that misses the bar changes nothing.
  const Rect bar = track.centred(track.width, 8);
  const float filled = bar.width * static_cast<float>(percent) / static_cast<float>(most);
  form.fill(bar, 4, ink::dark.faded(0.4F));
  form.fill({bar.left, bar.top, filled, bar.height}, 4, colour);
  form.fill({bar.left + filled - 9, area.middle() - 9, 18, 18}, 9, colour);
  write_in(form, figure, value, colour, Align::right);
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
  form.fill(area, area.height / 2, ink::panel.faded(1.3F));
  const std::vector<Rect> tabs = row_in(area, names.size(), 0);
  const float room = tabs.front().width - 8;
  float size = 15;
  for (const std::string& text : names)
    size = shrunk_to_fit({.text = text, .size = size, .max_width = room}).size;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Rect& tab = tabs[index];
    form.spots.push_back({tab, [=] { choose(index); }});
    if (index == open) form.fill(tab.grown(-3), area.height / 2, focused ? ink::gold : ink::text);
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

void dim(Form& form) {
  for (auto& item : form.overlay.items) {
    if (auto* label = std::get_if<Label>(&item)) label->is_decoration = true;
  }
  form.passages.clear();
  form.overlay.add(Panel{-1, -1, form.overlay.width + 2, form.overlay.height + 2, 0, ink::panel.faded(0.6F)});
}

Rect add_heading(Form& form, const std::string& title, const std::string& remark) {
  const bool is_small = form.overlay.is_small();
  const float size = is_small ? 26 : 34;
  Rect rest = form.sheet();
  Rect row = rest.take_top(is_small ? 34 : 50);
  rest.take_bottom(form.height - footer_of(form).top);
  const Label label = shrunk_to_fit({title, 0, row.middle() - 1, size, ink::text, Align::left, row.width});
  form.decorate({title, 0, label.middle + 3, label.size, ink::dark.faded(0.7F), Align::left, row.width});
  form.write(label);
  row.take_left(area_of(label).width, 20);
  if (!remark.empty())
    form.write({remark, row.right(), label.middle + size / 8, is_small ? 15.F : 18.F, ink::gold, Align::right,
                std::min(row.width, 480.F)});
  return rest;
}

Rect footer_of(const Form& form) { return {0, form.height - finger_size - 4, form.width, finger_size}; }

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
