#include "client/ui/prompt.h"

#include "client/ui/widgets.h"

namespace marbles::client {

void add_prompt(Form& form, const Prompt& prompt) {
  constexpr float padding = 18;
  constexpr float button = 46;
  constexpr float remark_size = 15;
  constexpr std::size_t most_lines = 8;
  const bool is_stacked = form.overlay.is_narrow() && prompt.answers.size() > 2;
  const float width = std::min(form.width, 620.F) - 2 * padding;
  const float subject = prompt.subject.empty() ? 0 : 34;
  const float remark = paragraph_height(prompt.remark, remark_size, width, most_lines);
  const float buttons = is_stacked ? length_of(prompt.answers.size(), button) : button;
  form.set_height(2 * padding + 52 + subject + remark + padding + buttons);

  Rect rest = form.sheet().grown(-padding).centred(width, form.height);
  form.fill(rest.grown(padding), 24, ink::panel.faded(1.4F));
  const auto line = [&](const std::string& text, const Rect& area, float size, Ink colour) {
    form.write({text, area.centre(), area.middle(), size, colour, Align::centre, width});
  };
  line(prompt.heading, rest.take_top(44), form.overlay.is_narrow() ? 19 : 28, ink::text);
  if (subject > 0)
    line(prompt.subject, rest.take_top(subject, 0), form.overlay.is_narrow() ? 14 : 20, ink::gold);
  add_paragraph(form,
                {prompt.remark, rest.centre(), rest.top + 12, remark_size, ink::quiet, Align::centre, width},
                most_lines);
  const Rect foot =
      rest.take_bottom(buttons).centred(200 * static_cast<float>(prompt.answers.size()), buttons);
  const std::vector<Rect> cells =
      is_stacked ? column_in(foot, prompt.answers.size()) : row_in(foot, prompt.answers.size());
  for (std::size_t index = 0; index < cells.size(); ++index)
    add_button(form, cells[index], prompt.answers[index].text, prompt.answers[index].press);
}

}  // namespace marbles::client
