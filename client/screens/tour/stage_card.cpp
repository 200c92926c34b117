#include "client/screens/tour/stage_card.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/hud/medals.h"
#include "client/ui/widgets.h"
#include "proto/text/stage_text.h"

namespace marbles::client {
namespace {

struct CardParts {
  Rect title;
  Rect outline = {};  ///< None on a small card.
  Rect medals = {};
  Rect time = {};
  Align align = Align::left;
};

CardParts parts_of(const Rect& area) {
  Rect rest = area.grown(area.width < 130 ? -6 : -9, -5);
  if (area.height > area.width) {
    return {.title = rest.take_top(40, 4),
            .outline = rest.take_top(rest.height - 52, 6).grown(-4),
            .medals = rest.take_top(22, 0),
            .time = rest,
            .align = Align::centre};
  }
  if (area.width > 280) {
    const Rect outline = rest.take_left(72, 10).grown(-3);
    const std::vector<Rect> lines = column_in(rest.take_right(76).centred(76, 40), 2, 0);
    return {rest, outline, lines[0], lines[1]};
  }
  CardParts parts{rest.take_top(rest.height * 0.36F, 0)};
  if (rest.width > 110) parts.outline = rest.take_right(rest.width - 78, 6).grown(-3);
  parts.medals = rest.take_top(rest.height / 2, 0);
  parts.time = rest;
  return parts;
}

std::string spoken(const StageCard& card) {
  if (!card.is_open) return card.title + ", locked";
  if (!card.best_ms) return card.title + ", not finished yet";
  return fmt::format("{}, {}, {}", card.title, proto::ms_text(*card.best_ms),
                     card.medals > 0 ? medal_looks.at(card.medals - 1).name : "no medal");
}

}  // namespace

bool add_stage_card(Form& form, const Rect& area, const StageCard& card, Press press) {
  const bool is_highlighted = form.add_stop({.area = area, .press = std::move(press), .name = spoken(card)});
  if (card.is_open) {
    add_slab(form, area, is_highlighted, card.face);
  } else {
    add_well(form, area, is_highlighted);
  }

  const CardParts parts = parts_of(area);
  const float opacity = card.is_open ? 1 : 0.62F;
  const auto write = [&](const Rect& cell, std::string text, float size, Ink colour) {
    form.write(shrunk_to_fit({std::move(text), parts.align == Align::left ? cell.left : cell.centre(),
                              cell.middle(), size, colour.faded(opacity), parts.align, cell.width}));
  };
  if (parts.align == Align::centre) {
    // It wraps only between words.
    const std::vector<Label> lines =
        lines_of({.text = card.title, .size = 15, .max_width = parts.title.width}, 2);
    const std::vector<Rect> cells =
        column_in(parts.title.centred(parts.title.width, length_of(lines.size(), 18, 0)), lines.size(), 0);
    for (std::size_t line = 0; line < lines.size(); ++line)
      write(cells[line], lines[line].text, 15, ink::text);
  } else {
    write(parts.title, card.title, area.width > 280 ? 16 : 14, ink::text);
  }
  if (card.outline != nullptr && parts.outline.width > 0)
    add_outline(form.overlay, parts.outline.moved(form.left, form.top), *card.outline,
                card.is_open ? std::nullopt : std::optional(ink::key));
  if (!card.is_open) {
    const float side = std::min(parts.medals.height, 20.F);
    add_icon(form, parts.align == Align::left ? Rect(parts.medals).take_left(side) : parts.medals, icon::lock,
             side, ink::quiet.faded(opacity));
    write(parts.time, "Locked", 12, ink::text);
    return is_highlighted;
  }
  const float pitch =
      std::min(parts.medals.width / medal_looks.size(), parts.align == Align::centre ? 23.F : 18.F);
  const float left = parts.align == Align::left ? parts.medals.left : parts.medals.centre() - 2 * pitch;
  for (std::size_t medal = 0; medal < medal_looks.size(); ++medal)
    add_medal(form, left + (static_cast<float>(medal) + 0.5F) * pitch - 1, parts.medals.middle(),
              pitch / 2 - 1, medal, medal < card.medals);
  write(parts.time, card.best_ms ? proto::ms_text(*card.best_ms) : "No time yet", card.best_ms ? 14 : 12,
        ink::text);
  return is_highlighted;
}

}  // namespace marbles::client
