#include "client/game/menu_screen.h"

#include <utility>

#include "client/scene/backdrop.h"
#include "proto/visible_text.h"

namespace marbles::client {

void MenuScreen::handle(const SDL_Event& event, const Display& display) {
  if (intercept(event)) return;
  if (event.type == SDL_QUIT) {
    close();
  } else if (is_back(event)) {
    go_back();
  } else if (event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL) {
    clicked_ = cursor_.handle(event, form_for(display), display) || clicked_;
  }
}

Form MenuScreen::form_for(const Display& display) {
  if (const std::int64_t revision = game_->keeper.revision(); std::exchange(revision_, revision) != revision)
    read_runs();
  Form form(display, cursor_.focus());
  compose(form);
  // A list has grown shorter under the focus.
  if (!form.stops.empty()) cursor_.focus_on(std::min(cursor_.focus(), form.stops.size() - 1));
  return form;
}

Scene MenuScreen::scene() const { return backdrop_of(place_.seed, seconds()); }

float MenuScreen::seconds() const {
  return std::chrono::duration<float>(game_->age() % std::chrono::hours(1)).count();
}

std::string MenuScreen::title() const {
  return "Marbles - " + proto::shown_seed(place_.seed) + (name_.empty() ? "" : " - " + name_);
}

Sound MenuScreen::take_sound() {
  Sound sound{mood_of(place_.seed, 0)};
  if (std::exchange(clicked_, false)) sound.happenings.push_back({Cue::click, 0.5F});
  return sound;
}

void MenuScreen::add_back_button(Form& form) {
  add_button(form, {0, Form::height - 44, 120, 40}, "Back", [this] { go_back(); });
}

void MenuScreen::go(Mode mode, std::vector<std::string> runs) {
  game_->go({.mode = mode,
             .seed = place_.seed,
             .car = place_.car,
             .edition = place_.edition,
             .runs = std::move(runs)});
}

ScreenPoint MenuScreen::in_picture(float x, float y) const {
  const Form form(game_->display, 0);
  return {(form.left + x) / form.overlay.width, (form.top + y) / form.overlay.height};
}

void MenuScreen::choose_car(const std::string& car) {
  place_.car = game_->here().car = settings().car = car;
  revision_.reset();
}

}  // namespace marbles::client
