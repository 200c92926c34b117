#include "client/play/pause_menu.h"

#include "client/input/events.h"
#include "client/ui/cursor.h"
#include "client/ui/widgets.h"

namespace marbles::client {

Interruption interruption_in(const SDL_Event& event, const Hands& hands, bool has_menu) {
  const std::optional<Action> action = hands.action_in(event);
  if (action == Action::restart && !(has_menu && Cursor::takes(event))) return Interruption::restart;
  if (has_menu)
    return is_back(event) || pressed_key(event) == SDL_SCANCODE_PAUSE ? Interruption::resume
                                                                      : Interruption::none;
  return !action && interrupts_driving(event) ? Interruption::pause : Interruption::none;
}

void add_pause_menu(Form& form, const std::vector<PauseEntry>& entries) {
  constexpr float pitch = 49;
  constexpr float top = 74;  // Below the clock.
  Rect area{Form::width / 2 - 150, top + 66, 300, 40};
  dim(form);
  form.fill({area.left - 30, top, 360, 84 + pitch * static_cast<float>(entries.size())}, 28,
            ink::panel.faded(1.4F));
  form.write({"Paused", area.centre(), top + 34, 28, ink::text, Align::centre});
  for (const PauseEntry& entry : entries) {
    add_button(form, area, entry.text, entry.press);
    area.top += pitch;
  }
}

}  // namespace marbles::client
