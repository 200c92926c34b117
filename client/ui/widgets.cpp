#include "client/ui/widgets.h"

#include <fmt/core.h>

#include <cmath>
#include <sstream>

#include "proto/text/text.h"

namespace marbles::client {
namespace {

constexpr float slab_corner = 12;
constexpr float inset = 16;

float text_size(const Rect& area) { return std::clamp(area.height * 0.4F, 14.F, 24.F); }

/// Returns the ink, and leaves the right of the row free.
Ink add_named_row(Form& form, const Control& control, const std::string& name) {
  const Rect& area = control.area;
  const Ink colour = add_slab(form, area, form.add_stop(control));
  if (!name.empty())
    form.write(
        {name, area.left + inset, area.middle(), text_size(area), colour, Align::left, area.width - 96});
  return colour;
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
  const float opacity = press ? 1 : 0.4F;
  const bool focused = form.add_stop({area, std::move(press)});
  const Ink colour = add_slab(form, area, focused);
  form.write({text, area.centre(), area.middle(), text_size(area), colour.faded(opacity), Align::centre,
              area.width - 8});
  return focused;
}

void add_field(Form& form, const Rect& area, const std::string& name, const std::string& value, Press press) {
  const Ink colour = add_named_row(form, {area, std::move(press)}, name);
  form.write({value, area.right() - inset, area.middle(), text_size(area), colour.faded(0.8F), Align::right,
              area.width * 0.66F});
}

void add_choice(Form& form, const Rect& area, const std::string& name, const std::string& value,
                const Adjust& adjust, Press press) {
  constexpr float arrow = 36;
  if (!press) press = [adjust] { adjust(1); };
  const Ink colour = add_named_row(form, {area, std::move(press), adjust}, name);
  const float width = name.empty() ? area.width : std::min(area.width * 0.55F, 200.F);
  const Rect less{area.right() - width, area.top, arrow, area.height};
  const Rect more{area.right() - arrow, area.top, arrow, area.height};
  form.spots.push_back({less, [adjust] { adjust(-1); }});
  form.spots.push_back({more, [adjust] { adjust(1); }});
  form.write({"◂", less.centre(), area.middle() - 1, 20, colour.faded(0.7F), Align::centre});
  form.write({"▸", more.centre(), area.middle() - 1, 20, colour.faded(0.7F), Align::centre});
  form.write({value, area.right() - width / 2, area.middle(), text_size(area), colour, Align::centre,
              width - 2 * arrow + 12});
}

void add_stepper(Form& form, const Rect& area, const std::string& value, const Adjust& adjust) {
  add_choice(form, area, "", value, adjust);
  form.stops.back().adjust = nullptr;
}

void add_switch(Form& form, const Rect& area, const std::string& name, bool on, const Press& flip) {
  const Ink colour = add_named_row(form, {area, flip}, name);
  const Rect slot{area.right() - inset - 44, area.middle() - 12, 44, 24};
  form.fill(slot, 12, on ? Ink{0x1FA864} : ink::dark.faded(0.55F));
  form.fill({slot.left + (on ? 23.F : 3.F), slot.top + 3, 18, 18}, 9, on ? ink::text : colour.faded(0.5F));
}

void add_slider(Form& form, const Rect& area, const std::string& name, std::int32_t percent,
                std::int32_t most, const std::function<void(std::int32_t)>& set) {
  constexpr std::int32_t notch = 5;
  const Adjust adjust = [=](std::int32_t step) { set(std::clamp(percent + step * notch, 0, most)); };
  const Ink colour = add_named_row(form, {area, {}, adjust}, name);
  const Rect bar{area.right() - 216, area.middle() - 4, 130, 8};
  const float filled = bar.width * static_cast<float>(percent) / static_cast<float>(most);
  form.spots.push_back(
      {{bar.left - 8, area.top, bar.width + 16, area.height}, {}, {}, [=](float share) {
         set(notch * static_cast<std::int32_t>(std::lround(share * static_cast<float>(most) / notch)));
       }});
  form.fill(bar, 4, ink::dark.faded(0.4F));
  form.fill({bar.left, bar.top, filled, bar.height}, 4, colour);
  form.fill({bar.left + filled - 9, area.middle() - 9, 18, 18}, 9, colour);
  form.write({fmt::format("{}%", percent), area.right() - inset, area.middle(), text_size(area), colour,
              Align::right});
}

void add_tabs(Form& form, const Rect& area, const std::vector<std::string>& names, std::size_t open,
              const std::function<void(std::size_t)>& choose) {
  const Adjust adjust = [=](std::int32_t step) { choose(stepped_index(open, names.size(), step)); };
  const bool focused = form.add_stop({area, [adjust] { adjust(1); }, adjust});
  form.fill(area, area.height / 2, ink::panel.faded(1.3F));
  const float width = area.width / static_cast<float>(names.size());
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Rect tab{area.left + width * static_cast<float>(index), area.top, width, area.height};
    form.spots.push_back({tab, [=] { choose(index); }});
    if (index == open) form.fill(tab.grown(-3), area.height / 2, focused ? ink::gold : ink::text);
    form.write({names[index], tab.centre(), tab.middle(), 15, index == open ? ink::dark : ink::quiet,
                Align::centre, tab.width - 8});
  }
}

void add_pager(Form& form, std::int64_t page, bool has_next) {
  constexpr Rect next{Form::width - 44, Form::height - 44, 44, 40};
  add_button(form, next.moved(-126, 0), "◂",
             page > 1 ? Press([turn = form.turn_page] { turn(-1); }) : Press());
  form.write(
      {fmt::format("Page {}", page), next.centre() - 63, next.middle(), 14, ink::quiet, Align::centre, 80});
  add_button(form, next, "▸", has_next ? Press([turn = form.turn_page] { turn(1); }) : Press());
}

void dim(Form& form) {
  form.overlay.add(Panel{-1, -1, form.overlay.width + 2, form.overlay.height + 2, 0, ink::panel.faded(0.6F)});
}

void add_heading(Form& form, const std::string& title, const std::string& remark) {
  form.write({title, 0, 27, 34, ink::dark.faded(0.7F)});
  form.write({title, 0, 24, 34, ink::text});
  form.write({remark, Form::width, 29, 18, ink::gold, Align::right, 480});
}

std::vector<std::string> wrapped(const std::string& text, std::size_t characters) {
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; std::getline(words, word, ' ');) {
    if (lines.empty() || proto::code_points(lines.back() + word).size() >= characters) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

void add_paragraph(Form& form, const Label& first, std::size_t most_lines) {
  constexpr float letter_width = 0.62F;  // As a share of the size, and on the wide side.
  std::vector<std::string> lines =
      wrapped(first.text, static_cast<std::size_t>(first.max_width / first.size / letter_width));
  // What is left over goes on the last line, which then ends in an ellipsis.
  if (lines.size() > most_lines) lines[most_lines - 1] += ' ' + lines[most_lines];
  lines.resize(std::min(lines.size(), most_lines));
  Label label = first;
  for (const std::string& line : lines) {
    label.text = line;
    form.write(label);
    label.middle += first.size * 1.4F;
  }
}

}  // namespace marbles::client
