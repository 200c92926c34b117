#include "client/screens/play/cards.h"

#include <fmt/core.h>

#include "client/hud/hud.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

/// It looks like a part of the HUD, since the keys drive and never give it the focus.
void add_hud_button(Form& form, const Rect& area, std::string name, Press press) {
  form.add_stop({.area = area, .press = std::move(press), .name = std::move(name)});
  form.fill(area, 16, ink::panel.faded(1.15F));
}

std::string pacing_text(proto::Pacing pacing) {
  if (pacing.is_practice()) return "Practice: not ranked";
  return pacing.pauses == 0
             ? ""
             : fmt::format("Pause {} of {} for a ranked run", pacing.pauses, proto::Pacing::most_pauses);
}

}  // namespace

void add_menu_button(Form& form, Press press) {
  Rect corner = hud_layout(form.overlay).buttons;
  const Rect area = corner.take_right(std::min(corner.width, 140.F));
  add_hud_button(form, area, "Menu", std::move(press));
  for (const float down : {-7.F, 0.F, 7.F}) form.fill(area.centred(18, 3).moved(-30, down), 1.5F, ink::text);
  form.write({"Menu", area.centre() - 12, area.middle(), 17, ink::text});
}

void add_racing_buttons(Form& form, Press pause, Press back_to_checkpoint) {
  Rect corner = hud_layout(form.overlay).buttons;
  const float width = std::min(corner.height, (corner.width - control_gap) / 2);
  const Rect right = corner.take_right(width);
  add_hud_button(form, right, "Pause", std::move(pause));
  for (const float across : {-5.F, 5.F}) form.fill(right.centred(5, 18).moved(across, 0), 1.5F, ink::text);
  if (!form.overlay.touch) return;
  const Rect left = corner.take_left(width);
  add_hud_button(form, left, "Back to the checkpoint", std::move(back_to_checkpoint));
  form.write({"↺", left.centre(), left.middle(), 26, ink::text, Align::centre});
}

void add_car_choice(Form& form, const std::string& car, const Adjust& step) {
  const HudLayout layout = hud_layout(form.overlay);
  const float middle = layout.is_compact ? layout.news_middle - 4 : 130;
  // Except in a narrow picture, it has the lists on either side.
  const float margin = form.overlay.is_narrow() ? 10 : layout.list.right() + control_gap;
  Rect area = Rect{margin, middle - 28, form.overlay.width - 2 * margin, 56}.centred(380, 56);
  const std::string trait(trait_of(car));
  form.add_stop({area, [step] { step(1); }, step, {}, Element::Role::choice, "Car", car + ", " + trait});
  form.fill(area, 16, ink::panel.faded(1.15F));
  form.write(whole_label(trait, Rect(area).take_bottom(26).grown(-8, -5), 13, ink::quiet));
  for (const std::int32_t way : {-1, 1}) {
    const Rect arrow = way < 0 ? area.take_left(56, 0) : area.take_right(56, 0);
    form.spots.push_back({arrow, [step, way] { step(way); }});
    form.decorate({way < 0 ? "◂" : "▸", arrow.centre(), arrow.top + 17, 26, ink::text, Align::centre});
  }
  const bool has_tab = !form.overlay.touch && !form.overlay.pad;
  form.write(whole_label(car + (has_tab ? "  ·  Tab" : ""), area.take_top(38), 17, ink::text));
}

void add_start_prompt(Overlay& overlay) {
  const HudLayout layout = hud_layout(overlay);
  overlay.add(Label{overlay.touch ? "Hold a thumb down to start" : "The clock starts when you do",
                    overlay.width / 2, layout.count_middle - (layout.is_compact ? 8.F : 20.F),
                    layout.is_compact ? 16.F : 22.F, ink::gold, Align::centre, 0, ink::panel.faded(1.25F)});
}

void add_practice_mark(Overlay& overlay) {
  const HudLayout layout = hud_layout(overlay, {.has_buttons = true});
  const Rect& above = layout.is_compact ? layout.dials : layout.buttons;
  overlay.add(Label{"Practice: not ranked", above.right() - 8, above.bottom() + 18,
                    layout.is_compact ? 12.F : 14.F, ink::gold, Align::right, 0, ink::dark});
}

void add_pause_menu(Form& form, const Attempt& attempt, const std::vector<MenuEntry>& entries) {
  constexpr float gap = 9;
  constexpr float padding = 22;
  const std::string pacing = attempt.pack() == nullptr ? pacing_text(attempt.pacing()) : "";
  const float heading_height = pacing.empty() ? 36 : 56;
  const auto height_for = [&](std::size_t rows) {
    return heading_height + length_of(rows, finger_size, gap) + 2 * padding;
  };
  const std::size_t columns = height_for(entries.size()) > form.room() && !form.overlay.is_narrow() ? 2 : 1;
  const std::size_t rows = (entries.size() + columns - 1) / columns;
  dim(form);
  form.set_height(height_for(rows));
  const Rect card = form.sheet().centred(columns == 1 ? 350 : 580, form.height);
  form.fill(card, 28, ink::panel.faded(1.4F));
  Rect rest = card.grown(-padding);
  const Rect heading = rest.take_top(heading_height, 0);
  form.write({attempt.phase() == Attempt::Phase::racing ? "Paused" : "Menu", card.centre(), heading.top + 10,
              28, ink::text, Align::centre});
  if (!pacing.empty()) form.write({pacing, card.centre(), heading.top + 39, 14, ink::gold, Align::centre});
  const std::vector<Rect> cells = grid_in(rest, columns, rows, gap);
  add_main_button(form, cells.front(), entries.front().text, entries.front().press);
  for (std::size_t index = 1; index < entries.size(); ++index)
    add_button(form, cells[index], entries[index].text, entries[index].press);
}

}  // namespace marbles::client
