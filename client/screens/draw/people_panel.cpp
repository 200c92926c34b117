#include "client/screens/draw/people_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "client/scene/units.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

std::string problem_text(const ListProblem& problem) {
  using enum ListProblem::Kind;
  std::string text =
      problem.line > 0 ? fmt::format("line {}: {}.", problem.line, problem.detail) : problem.detail + '.';
  text.front() = static_cast<char>(std::toupper(text.front()));
  return problem.kind == which_column || problem.kind == bad_tickets ? text + " Press Columns to choose."
                                                                     : text;
}

/// Equal names come first, since two people who share one would share a prize.
std::string list_note(const OpenList& list) {
  const auto twin = std::ranges::find_if(list.people(), [](const Person& person) { return person.rows > 1; });
  if (twin == list.people().end()) return "Read " + list.names()->summary + '.';
  return fmt::format(
      "Equal names, such as {}, are one person with several tickets. Add an initial if they are not.",
      twin->name);
}

void add_person(Form& form, const Rect& area, OpenList& list, const Person& person) {
  const bool is_here = !list.saved().absent.contains(person.name);
  const bool has_won = list.earlier_winners().contains(person.name);
  const bool races = is_here && !list.is_skipped(person.name);
  const std::string spoken =
      person.name +
      (person.tickets > 1 ? ", " + count_text(static_cast<std::int64_t>(person.tickets), "ticket") : "") +
      (has_won ? ", has won" : "");
  const bool focused = form.add_stop({.area = area,
                                      .press = [&list, name = person.name] { list.toggle_absence(name); },
                                      .role = Element::Role::toggle,
                                      .name = spoken,
                                      .value = is_here ? "on" : "off"});
  form.fill(area, 10, ink::text.faded(races ? 0.1F : 0.02F));
  if (focused) form.fill(area, 10, ink::text, {.rim = 2});
  const Ink colour = ink::text.faded(races ? 1 : 0.62F);
  Rect rest = area.grown(-8, 0);
  const Rect box = rest.take_left(16, 6).centred(16, 16);
  form.fill(box, 5, is_here ? ink::good.faded(races ? 1 : 0.4F) : colour.faded(0.3F));
  if (is_here) form.decorate({"✓", box.centre(), box.middle(), 13, ink::dark, Align::centre});
  const std::string marks =
      (person.tickets > 1 ? fmt::format("×{}", person.tickets) : "") + (has_won ? "★" : "");
  if (!marks.empty())
    form.write({marks, rest.take_right(text_width(marks, 13), 2).right(), area.middle(), 13, ink::gold,
                Align::right});
  const Label name =
      shrunk_to_fit({person.name, rest.left, area.middle(), 15, colour, Align::left, rest.width});
  form.write(name);
  if (!is_here) form.fill({rest.left - 1, area.middle() - 0.5F, area_of(name).width, 1.5F}, 0, colour);
}

}  // namespace

std::string attendance_text(const OpenList& list) {
  const std::size_t racing = list.people_racing();
  return racing == list.people().size() ? count_text(std::ssize(list.people()), "name")
                                        : fmt::format("{} of {} race", racing, list.people().size());
}

std::size_t add_people_grid(Form& form, const Rect& area, OpenList& list, std::size_t page) {
  constexpr float gap = 3;
  const std::vector<Person>& people = list.people();
  const float height = form.overlay.touch ? finger_size - 2 : 27;
  const std::size_t columns = cells_in(area.width, 140, gap);
  const std::size_t rows = cells_in(area.height, height, gap);
  const std::vector<Rect> cells =
      grid_in(Rect(area).take_top(length_of(rows, height, gap)), columns, rows, gap);
  const std::size_t pages = (std::max<std::size_t>(people.size(), 1) - 1) / cells.size() + 1;
  const std::size_t first = std::min(page, pages - 1) * cells.size();
  for (std::size_t index = first; index < std::min(people.size(), first + cells.size()); ++index)
    add_person(form, cells[index - first], list, people[index]);
  return pages;
}

void add_people_panel(Form& form, const Rect& area, OpenList& list, const Press& show_all) {
  form.fill(area, 16, ink::row);
  Rect rest = area.grown(-8);
  if (!list.names()) {
    const bool is_blank = list.saved().text.find_first_not_of(" \t\r\n") == std::string::npos;
    const std::string text = is_blank ? "Each name gets a marble, and the same chance. Ann*3 gives Ann "
                                        "three. The list stays on this device."
                                      : problem_text(list.names().error());
    const float width = std::min(rest.width - 16, 400.F);
    const float height = paragraph_height(text, 15, width, 6);
    add_paragraph(form,
                  {text, rest.centre(), rest.middle() - height / 2 + 10, 15, is_blank ? ink::quiet : ink::bad,
                   Align::centre, width},
                  6);
    if (!is_blank) form.passages.back().role = Element::Role::alert;
    return;
  }
  const std::string note = list_note(list);
  const bool warns = std::ranges::any_of(list.people(), [](const Person& person) { return person.rows > 1; });
  const Rect foot = rest.take_bottom(paragraph_height(note, 12, rest.width - 8), 4);
  Rect top_row = rest.take_top(form.overlay.touch ? finger_size - 2 : 28, 7);
  if (add_people_grid(form, rest, list, 0) > 1)
    add_button(form, top_row.take_right(120), "Show all", show_all);
  form.write(shrunk_to_fit({attendance_text(list), top_row.left + 4, top_row.middle(), 18, ink::text,
                            Align::left, top_row.width - 8}));
  add_paragraph(form, {note, foot.left + 4, foot.top + 9, 12, warns ? ink::gold : ink::quiet, Align::left,
                       foot.width - 8});
}

}  // namespace marbles::client
