#include "client/screens/room/rows.h"

#include <fmt/core.h>

#include <algorithm>

#include "client/session/live_rivals.h"
#include "client/ui/widgets.h"

namespace marbles::client {

float ranked_row_height(const Form& form) { return form.overlay.is_small() ? 30 : 38; }

void add_entrant_name(Form& form, Rect area, std::int64_t id, const std::string& name, float size,
                      Ink colour) {
  const Rect dot = area.take_left(size, 7).centred(size, size);
  form.fill(dot, size / 2, entrant_ink(id).faded(colour.opacity));
  form.fill(dot.centred(size / 4, size / 4).moved(-size / 6, -size / 6), size / 8,
            ink::text.faded(0.8F * colour.opacity));
  form.write(shrunk_to_fit({name, area.left, area.middle(), size, colour, Align::left, area.width}));
}

void add_ranked_row(Form& form, const Rect& area, const RankedRow& row) {
  const float size = form.overlay.is_small() ? 15 : 19;
  const float note_size = form.overlay.is_small() ? 12 : 15;
  form.fill(area, 10, row.is_own ? ink::green : ink::row);
  form.passages.push_back({area, fmt::format("{}: {}{}, {}, {}", row.rank, row.name,
                                             row.is_own ? " (you)" : "", row.note, row.figure)});
  Rect rest = area.grown(-10, 0);
  const Rect rank = rest.take_left(size * 2, 10);
  form.write(shrunk_to_fit({std::to_string(row.rank), rank.right(), area.middle(), size,
                            row.is_own ? ink::text : ink::of_place(row.rank), Align::right, rank.width}));
  const Rect figure = rest.take_right(std::max(text_width(row.figure, size), size * 3.4F));
  form.write({row.figure, figure.right(), area.middle(), size,
              row.is_out && !row.is_own ? ink::bad : ink::text, Align::right});
  form.write({row.note, rest.take_right(text_width(row.note, note_size)).right(), area.middle(), note_size,
              row.is_own ? ink::text : ink::quiet, Align::right});
  add_entrant_name(form, rest, row.id, row.name, size);
}

void add_list_message(Form& form, const Rect& area, const std::string& text) {
  constexpr float size = 15;
  const float width = std::min(area.width - 24, 400.F);
  const float top = area.middle() - paragraph_height(text, size, width) / 2;
  add_paragraph(form,
                {text, area.centre(), top + size * line_pitch / 2, size, ink::quiet, Align::centre, width});
}

}  // namespace marbles::client
