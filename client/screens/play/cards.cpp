#include "client/screens/play/cards.h"

#include <fmt/core.h>

#include "client/hud/hud.h"
#include "client/ui/widgets.h"

namespace marbles::client {
namespace {

/// It looks like a part of the HUD, since the keys drive and never give it the focus.
void add_hud_button(Form& form, const Rect& area, std::string name, Press press) {
  form.add_stop({.area = area, .press = std::move(press), .name = std::move(name)});
  form.fill(area, 16, ink::panel);
}

void add_sign_button(Form& form, const Rect& area, const char* sign, float size, std::string name,
                     Press press) {
  add_hud_button(form, area, std::move(name), std::move(press));
  form.write({sign, area.centre(), area.middle(), size, ink::text, Align::centre});
}

/// Returns the place of the first, which has no sign yet. Only a touch screen gets the second.
Rect add_corner_buttons(Form& form, std::string name, Press press, Press back_to_checkpoint) {
  Rect corner = hud_layout(form.overlay).buttons;
  const float width = std::min(corner.height, (corner.width - control_gap) / 2);
  const Rect right = corner.take_right(width);
  add_hud_button(form, right, std::move(name), std::move(press));
  if (form.overlay.touch)
    add_sign_button(form, corner.take_left(width), "↺", 26, "Back to the checkpoint",
                    std::move(back_to_checkpoint));
  return right;
}

std::string pacing_text(const Attempt& attempt) {
  const proto::Pacing pacing = attempt.pacing();
  if (attempt.is_practice()) return "Practice: not ranked";
  return pacing.pauses == 0
             ? ""
             : fmt::format("Pause {} of {} for a ranked run", pacing.pauses, proto::Pacing::most_pauses);
}

}  // namespace

void add_start_buttons(Form& form, Press menu, Press next_camera) {
  Rect corner = hud_layout(form.overlay).buttons;
  const Rect area = corner.take_right(std::min(corner.width, 140.F));
  add_hud_button(form, area, "Menu", std::move(menu));
  add_icon(form, area.moved(-30, 0), icon::menu, 22);
  form.write({"Menu", area.centre() - 12, area.middle(), 17, ink::text});
  if (!form.overlay.touch || !next_camera) return;
  const Rect spare = hud_layout(form.overlay).spare_button;
  add_hud_button(form, spare, "Camera", std::move(next_camera));
  add_icon(form, spare, icon::camera, 26);
}

void add_racing_buttons(Form& form, Press pause, Press back_to_checkpoint, Press restart) {
  const Rect right = add_corner_buttons(form, "Pause", std::move(pause), std::move(back_to_checkpoint));
  add_icon(form, right, icon::pause, 26);
  if (form.overlay.touch && restart)
    add_sign_button(form, hud_layout(form.overlay).spare_button, "⇤", 24, "Restart", std::move(restart));
}

void add_live_buttons(Form& form, Press menu, Press back_to_checkpoint) {
  const Rect area = add_corner_buttons(form, "Menu", std::move(menu), std::move(back_to_checkpoint));
  add_icon(form, area, icon::menu, 26);
}

void add_start_choice(Form& form, const StartChoice& choice) {
  const Adjust& step = choice.step;
  const HudLayout layout = hud_layout(form.overlay);
  const float middle = layout.is_compact ? layout.news_middle - 4 : 130;
  // Except in a narrow picture, it has the lists on either side.
  const float margin = form.overlay.is_narrow() ? 10 : layout.list.right() + control_gap;
  Rect area = Rect{margin, middle - 28, form.overlay.width - 2 * margin, 56}.centred(380, 56);
  form.add_stop({area,
                 [step] { step(1); },
                 step,
                 {},
                 Element::Role::choice,
                 choice.name,
                 choice.value + ", " + choice.remark});
  form.fill(area, 16, ink::panel);
  form.write(whole_label(choice.remark, Rect(area).take_bottom(26).grown(-8, -5), 13, ink::quiet));
  for (const std::int32_t way : {-1, 1}) {
    const Rect arrow = way < 0 ? area.take_left(56, 0) : area.take_right(56, 0);
    form.spots.push_back({arrow, [step, way] { step(way); }});
    form.decorate({way < 0 ? "◂" : "▸", arrow.centre(), arrow.top + 19, 22, ink::boost, Align::centre});
  }
  const char* key = form.overlay.pad ? "  ·  View" : "  ·  Tab";
  form.write(whole_label(choice.value + (form.overlay.touch ? "" : key), area.take_top(38), 17, ink::text));
}

void add_start_prompt(Overlay& overlay, std::string_view idea) {
  const HudLayout layout = hud_layout(overlay);
  if (!idea.empty()) {
    const float margin = overlay.is_narrow() ? 10 : layout.list.right() + control_gap;
    const Rect area =
        Rect{margin, layout.is_compact ? layout.news_middle + 28 : 166, overlay.width - 2 * margin, 52}
            .centred(380, 52);
    add_panel(overlay, area, ink::panel);
    overlay.add(whole_label(std::string(idea), area.grown(-12, -4), layout.is_compact ? 14 : 16, ink::gold));
    return;
  }
  overlay.add(Label{overlay.touch ? "Hold a thumb down to start" : "The clock starts when you do",
                    overlay.width / 2, layout.count_middle - (layout.is_compact ? 8.F : 20.F),
                    layout.is_compact ? 16.F : 22.F, ink::gold, Align::centre, 0, ink::panel});
}

void add_practice_mark(Overlay& overlay) {
  const HudLayout layout = hud_layout(overlay, {.has_buttons = true});
  overlay.add(Label{"Practice: not ranked", layout.map.right() - 8, layout.map.bottom() + 16, 14, ink::gold,
                    Align::right, 0, ink::dark});
}

void add_pause_menu(Form& form, const Attempt& attempt, const std::vector<MenuEntry>& entries) {
  const float gap = form.overlay.is_small() ? 9 : 11;
  constexpr float padding = 22;
  const std::string pacing = attempt.pack() == nullptr ? pacing_text(attempt) : "";
  const float heading_height = pacing.empty() ? 36 : 56;
  const auto height_for = [&](std::size_t rows) {
    return heading_height + length_of(rows, finger_size, gap) + 2 * padding;
  };
  const std::size_t columns = height_for(entries.size()) > form.room() && !form.overlay.is_narrow() ? 2 : 1;
  const std::size_t rows = (entries.size() + columns - 1) / columns;
  dim(form);
  form.set_height(height_for(rows));
  const Rect card = form.sheet().centred(columns == 1 ? 350 : 580, form.height);
  add_card_surface(form, card);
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
