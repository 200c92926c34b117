#include "client/ui/text_area.h"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr float area_text_size = 14;
constexpr float area_line_height = 22;

/// The start of the first line of the page that has the caret, or else of the text.
std::size_t first_line_shown(const TextField& field, std::size_t lines, bool is_edited) {
  const auto before = static_cast<std::size_t>(
      std::ranges::count(std::string_view(field.text()).substr(0, field.caret()), '\n'));
  std::size_t start = is_edited ? field.line_start(field.caret()) : 0;
  for (std::size_t line = before % lines; line > 0 && start > 0; --line) start = field.line_start(start - 1);
  return start;
}

/// Where a line is too long for its box, its start gives way to the caret.
std::string shown_line(const TextField& field, std::size_t start, bool is_edited, float width) {
  constexpr std::size_t most_bytes = 400;
  const std::size_t end = field.line_end(start);
  const auto part = [&](std::size_t from, std::size_t to) {
    return boost::replace_all_copy(
        boost::replace_all_copy(field.text().substr(from, std::min(to - from, most_bytes)), "\r", ""), "\t",
        "  ·  ");
  };
  if (!is_edited || field.is_selected() || field.caret() < start || field.caret() > end)
    return part(start, end);
  TextField head(part(std::max(start + most_bytes, field.caret()) - most_bytes, field.caret()));
  head.move_to(head.text().size());
  std::size_t room = 64;
  while (room > 1 && text_width(head.shown(room), area_text_size) > width) --room;
  return head.shown(room) + part(field.caret(), end);
}

}  // namespace

void add_text_area(Form& form, const TextArea& box, const TextField& field) {
  const std::string& text = field.text();
  const bool focused = form.add_stop({.area = box.area,
                                      .press = [edit = box.edit, end = text.size()] { edit(end); },
                                      .role = Element::Role::text_area,
                                      .name = box.name,
                                      .value = text});
  form.fill(box.area, 14, box.is_edited ? ink::boost : ink::quiet.faded(focused ? 1 : 0.3F));
  form.fill(box.area.grown(-2), 12, ink::dark);
  Rect rest = box.area.grown(-12, -8);
  if (text.empty()) {
    const float middle = std::max(rest.middle() - 20, rest.top + area_line_height + 12);
    const std::size_t lines = cells_in(rest.bottom() - middle + 8, 14 * line_pitch, 0);
    for (const Label& line :
         lines_of({box.prompt, rest.centre(), middle, 14, ink::quiet.faded(0.8F), Align::centre, rest.width},
                  lines))
      form.decorate(line);
  }
  if (box.host_edits_text) return;
  const std::size_t lines = cells_in(rest.height, area_line_height, 0);
  std::size_t start = first_line_shown(field, lines, box.is_edited);
  for (std::size_t line = 0; line < lines && start <= text.size();
       ++line, start = field.line_end(start) + 1) {
    const Rect row = rest.take_top(area_line_height, 0);
    const bool is_marked = box.is_edited && field.is_selected();
    if (is_marked) form.fill(row.grown(4, 0), 0, ink::boost);
    if (!form.overlay.touch)
      form.spots.push_back({row, [edit = box.edit, end = field.line_end(start)] { edit(end); }});
    form.decorate({shown_line(field, start, box.is_edited, row.width), row.left, row.middle(), area_text_size,
                   is_marked ? ink::dark : ink::text, Align::left, row.width});
  }
}

}  // namespace marbles::client
