#include "client/ui/page.h"

#include <algorithm>

#include "client/ui/surfaces.h"
#include "client/ui/text_layout.h"
#include "client/ui/word_icons.h"

namespace marbles::client {
namespace {

float title_height(const Form& form) { return form.overlay.is_small() ? 34 : 50; }

Rect below_title(const Form& form) {
  Rect rest = form.sheet();
  rest.take_top(title_height(form));
  rest.take_bottom(form.height - footer_of(form).top);
  return rest;
}

void add_title(Form& form, Rect row, const std::string& title, const std::string& remark) {
  const bool is_small = form.overlay.is_small();
  const float size = is_small ? 25 : 33;
  if (const WordIcon* known = icon_for(title)) {
    const float side = is_small ? 28 : 40;
    const Rect badge = row.take_left(side, is_small ? 8 : 12).centred(side, side);
    form.fill(badge, side * 0.3F, known->ink, {.shade = 0.18F});
    add_icon(form, badge, known->icon, side * 0.68F, ink::dark);
  }
  const Label label = shrunk_to_fit({title, row.left, row.middle(), size, ink::text, Align::left, row.width});
  form.write(label);
  row.take_left(area_of(label).width, 20);
  if (!remark.empty())
    form.write({remark, row.right(), row.middle(), is_small ? 15.F : 19.F, ink::gold, Align::right,
                std::min(row.width, 480.F)});
}

}  // namespace

void add_page_surface(Form& form) {
  constexpr float padding = 20;
  if (form.overlay.is_small()) {
    // It reaches as far as the sheet does, when that scrolls.
    const float bottom = std::max(form.overlay.height, form.top + form.height);
    form.overlay.add(Panel{-1, -1, form.overlay.width + 2, bottom + 2, 0, ink::card.faded(0.94F)});
  } else {
    add_card_surface(form, form.sheet().grown(padding, padding * 0.8F));
  }
}

Rect add_heading(Form& form, const std::string& title, const std::string& remark) {
  add_page_surface(form);
  add_title(form, form.sheet().take_top(title_height(form)).moved(0, form.overlay.is_small() ? 0 : -3), title,
            remark);
  return below_title(form);
}

Rect add_open_heading(Form& form, const std::string& title, const std::string& remark) {
  const Rect bar = form.sheet().take_top(title_height(form) + 2);
  form.fill(bar, corner::control, ink::card);
  Rect inside = bar.grown(form.overlay.is_small() ? -4 : -6, 0);
  inside.take_right(0, 10);
  add_title(form, inside, title, remark);
  return below_title(form);
}

Rect footer_of(const Form& form) { return {0, form.height - finger_size - 4, form.width, finger_size}; }

}  // namespace marbles::client
