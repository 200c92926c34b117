#include "client/ui/card.h"

#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

constexpr float card_width = 680;
constexpr float card_button_height = 44;

struct CardMeasures {
  float padding = 0;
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
  measures.height = 2 * measures.padding;
  for (const Card::Text& text : card.texts)
    measures.height +=
        paragraph_height(text.text, text.size, measures.text_width, text.most_lines) + measures.text_gap;
  if (count > 0) measures.height += control_gap + length_of(measures.rows, card_button_height, 12);
  return measures;
}

}  // namespace

void add_card(Form& form, const Rect& area, const Card& card) {
  const CardMeasures measures = measure(form, area.width, card);
  const Rect panel = area.centred(card_width, 0).grown(0, measures.height / 2);
  form.fill(panel, form.overlay.is_small() ? 20 : 28, ink::panel.faded(1.4F));
  Rect rest = panel.grown(-measures.padding);
  for (const auto& [text, size, colour, most_lines] : card.texts) {
    const Label first{text,          rest.centre(), rest.top + size * line_pitch / 2, size, colour,
                      Align::centre, rest.width};
    add_paragraph(form, most_lines == 1 ? shrunk_to_fit(first) : first, most_lines);
    rest.take_top(paragraph_height(text, size, rest.width, most_lines), measures.text_gap);
  }
  rest.take_top(control_gap, 0);
  const std::vector<Rect> cells = grid_in(rest.centred(length_of(measures.columns, 240), rest.height),
                                          measures.columns, measures.rows, 12);
  for (std::size_t index = 0; index < card.buttons.size(); ++index)
    add_button(form, cells[index], card.buttons[index].text, card.buttons[index].press);
}

void add_card(Form& form, const Card& card) {
  form.need_height(measure(form, form.width, card).height);
  add_card(form, form.sheet(), card);
}

}  // namespace marbles::client
