#include "client/ui/card.h"

#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr float card_width = 680;
constexpr float card_button_height = 44;

struct CardMeasures {
  float padding = 0;
  float icon_height = 0;
  float text_gap = 0;
  float text_width = 0;
  std::size_t columns = 0;
  std::size_t rows = 0;
  float height = 0;
};

CardMeasures measure(const Form& form, float width, const Card& card) {
  const std::size_t count = card.buttons.size();
  CardMeasures measures;
  measures.padding = form.overlay.is_small() ? 16 : 32;
  measures.text_gap = form.overlay.is_short() ? 4 : 12;
  measures.text_width = std::min(width, card_width) - 2 * measures.padding;
  measures.columns = std::clamp<std::size_t>(count, 1, form.overlay.is_narrow() ? 2 : 3);
  measures.rows = (count + measures.columns - 1) / measures.columns;
  measures.icon_height = card.icon != nullptr && !form.overlay.is_short() ? 76 : 0;
  measures.height = 2 * measures.padding + measures.icon_height;
  for (const Card::Text& text : card.texts)
    measures.height +=
        paragraph_height(text.text, text.size, measures.text_width, text.most_lines) + measures.text_gap;
  if (count > 0) measures.height += control_gap + length_of(measures.rows, card_button_height, 12);
  return measures;
}

void add_contents(Form& form, const Rect& panel, const Card& card, const CardMeasures& measures) {
  Rect rest = panel.grown(-measures.padding);
  if (measures.icon_height > 0) {
    const Rect disc = rest.take_top(measures.icon_height - 12, 12).centred(64, 64);
    form.fill(disc, 32, ink::key, {.shade = 0.3F});
    add_icon(form, disc, card.icon, 36, ink::boost);
  }
  for (const auto& [text, size, colour, most_lines] : card.texts) {
    const Label first{text,          rest.centre(), rest.top + size * line_pitch / 2, size, colour,
                      Align::centre, rest.width};
    add_paragraph(form, most_lines == 1 ? shrunk_to_fit(first) : first, most_lines);
    rest.take_top(paragraph_height(text, size, rest.width, most_lines), measures.text_gap);
  }
  rest.take_top(control_gap, 0);
  const std::vector<Rect> cells = grid_in(rest.centred(length_of(measures.columns, 240), rest.height),
                                          measures.columns, measures.rows, 12);
  for (std::size_t index = 0; const Card::Button& button : card.buttons)
    add_button(form, cells[index++], button.text, button.press, button.is_main ? ink::gold : ink::key);
}

Rect panel_in(const Rect& area, const CardMeasures& measures) {
  return area.centred(card_width, 0).grown(0, measures.height / 2);
}

}  // namespace

void add_card(Form& form, const Rect& area, const Card& card) {
  const CardMeasures measures = measure(form, area.width, card);
  add_contents(form, panel_in(area, measures), card, measures);
}

void add_card(Form& form, const Card& card) {
  const CardMeasures measures = measure(form, form.width, card);
  form.need_height(measures.height);
  add_card_surface(form, panel_in(form.sheet(), measures));
  add_contents(form, panel_in(form.sheet(), measures), card, measures);
}

}  // namespace marbles::client
