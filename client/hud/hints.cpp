#include "client/hud/hints.h"

#include "client/hud/hud_layout.h"

namespace marbles::client {
namespace {

/// While a pad is in use, the hints name its buttons, and those that have none are left out.
std::vector<Hint> hints_for(const Overlay& overlay, std::vector<Hint> hints) {
  if (!overlay.pad) return hints;
  for (Hint& hint : hints) hint.key = hint.pad;
  std::erase_if(hints, [](const Hint& hint) { return hint.key.empty(); });
  return hints;
}

}  // namespace

void add_hint_bar(Overlay& overlay, const std::vector<Hint>& hints) {
  constexpr float pitch = 104;
  if (hud_layout(overlay).is_compact) return;
  const std::vector<Hint> shown = hints_for(overlay, hints);
  const float width = pitch * static_cast<float>(shown.size()) + 16;
  const float top = overlay.height - 100;
  float centre = (overlay.width - width + pitch) / 2 + 8;
  if (!shown.empty()) overlay.add(Panel{(overlay.width - width) / 2, top, width, 80, 16, ink::panel});
  for (const Hint& hint : shown) {
    overlay.add(Panel{centre - 46, top + 12, 92, 30, 8, ink::text.faded(0.16F)});
    overlay.add(Label{hint.key, centre, top + 27, 14, ink::text, Align::centre, 90});
    overlay.add(Label{hint.meaning, centre, top + 59, 14, ink::quiet, Align::centre});
    centre += pitch;
  }
}

void add_key_list(Overlay& overlay, const std::vector<Hint>& hints, float drop) {
  const HudLayout layout = hud_layout(overlay);
  if (layout.is_compact) return;
  const std::vector<Hint> shown = hints_for(overlay, hints);
  const float left = layout.dials.left;
  const float top = layout.standing.top + drop;
  float middle = top + 24;
  add_panel(overlay, {left, top, layout.dials.width, 28 * static_cast<float>(shown.size()) + 20});
  for (const Hint& hint : shown) {
    overlay.add(Panel{left + 10, middle - 11, 78, 22, 7, ink::text.faded(0.16F)});
    overlay.add(Label{hint.key, left + 49, middle, 12, ink::text, Align::centre, 76});
    overlay.add(Label{hint.meaning, left + 98, middle, 13, ink::quiet});
    middle += 28;
  }
}

}  // namespace marbles::client
