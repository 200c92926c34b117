#include "client/play/pack_screen.h"

#include "client/play/coach.h"
#include "client/play/pause_menu.h"
#include "proto/visible_text.h"

namespace marbles::client {

void PackScreen::handle(const SDL_Event& event, const Display& display) {
  const Interruption interruption = interruption_in(event, game_->hands, paused_);
  if (event.type == SDL_QUIT) {
    close();
  } else if (interruption == Interruption::restart) {
    start_again();
  } else if (interruption == Interruption::pause) {
    paused_ = true;
    cursor_.focus_on(0);
  } else if (interruption == Interruption::resume) {
    resume();
  } else if (paused_) {
    cursor_.handle(event, pause_form(display), display);
  }
}

void PackScreen::resume() {
  game_->hands.leave_menu();
  paused_ = false;
}

void PackScreen::start_again() {
  restart();
  if (paused_) resume();
}

void PackScreen::advance(std::chrono::nanoseconds frame) {
  play(frame, paused_ ? 0 : 8, [this] { return game_->hands.next_input(); });
}

Form PackScreen::pause_form(const Display& display) {
  Form form(display, cursor_.focus());
  form.overlay = hud(display);
  add_pause_menu(form, {{"Resume", [this] { resume(); }},
                        {"Restart", [this] { start_again(); }},
                        {"Settings", [this] { game_->go({Mode::settings}); }},
                        {"Leave the race", [this] { close(); }}});
  return form;
}

Overlay PackScreen::overlay(const Display& display) {
  if (paused_) return pause_form(display).overlay;
  Overlay overlay = hud(display);
  if (counting()) add_key_list(overlay, driving_hints(game_->settings()));
  return overlay;
}

std::string PackScreen::title() const {
  return "Marbles - " + proto::shown_seed(broadcast().event().seed) +
         (paused_ ? " - paused" : " - in the pack");
}

}  // namespace marbles::client
