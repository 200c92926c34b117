#include "client/play/pack_screen.h"

#include "client/play/coach.h"

namespace marbles::client {

void PackScreen::handle(const SDL_Event& event, const Display& /*display*/) {
  if (event.type == SDL_QUIT || (held_ && is_back(event))) close();
  if (game_->hands.action_in(event) == Action::restart) {
    restart();
    held_ = false;
  } else if (held_ &&
             (is_enter(pressed_key(event)) || pressed_key(event) == SDL_SCANCODE_PAUSE || is_click(event))) {
    game_->hands.leave_menu();
    held_ = false;
  } else if (interrupts_driving(event)) {
    held_ = true;
  }
}

void PackScreen::advance(std::chrono::nanoseconds frame) {
  play(frame, held_ ? 0 : 8, [this] { return game_->hands.next_input(); });
}

Overlay PackScreen::overlay(const Display& display) {
  Overlay overlay = hud(display);
  if (held_) {
    add_hint_bar(overlay,
                 {{"Enter", "go on", "A"},
                  hint_for(game_->settings(), Action::restart, "restart"),
                  {"Esc", "leave", "B"}},
                 overlay.height / 2 - 40);
  } else if (counting()) {
    add_key_list(overlay, driving_hints(game_->settings()));
  }
  return overlay;
}

std::string PackScreen::title() const {
  return "Marbles - " + broadcast().event().seed + (held_ ? " - paused" : " - in the pack");
}

}  // namespace marbles::client
