#include "client/app/menu_screen.h"

#include <utility>

#include "client/view/backdrop.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

void MenuScreen::handle(const Event& event, const Display& display) {
  if (intercept(event)) return;
  if (event.type == EventType::quit) {
    close();
  } else if (is_back(event)) {
    go_back();
  } else if (event.type >= EventType::key_down && event.type <= EventType::wheel) {
    clicked_ = focus_.handle(event, form_for(display)) || clicked_;
  }
}

void MenuScreen::advance(std::chrono::nanoseconds frame) {
  update(frame);
  if (reading_.is_done()) app_->notices.attempt([&] { reading_.take(); });
  if (!reading_.is_running() && std::exchange(revision_, app_->runs.revision()) != app_->runs.revision())
    reading_ = read_runs();
}

Form MenuScreen::form_for(const Display& display) {
  Form form(display, focus_.focus());
  compose(form);
  // A list has grown shorter under the focus.
  if (!form.stops.empty()) focus_.focus_on(std::min(focus_.focus(), form.stops.size() - 1));
  return form;
}

Scene MenuScreen::scene() const { return backdrop_of(destination_.seed, seconds()); }

float MenuScreen::seconds() const {
  return std::chrono::duration<float>(app_->age() % std::chrono::hours(1)).count();
}

std::string MenuScreen::title() const {
  return "Marbles - " + proto::shown_seed(destination_.seed) + (name_.empty() ? "" : " - " + name_);
}

Sound MenuScreen::take_sound() {
  Sound sound{mood_of(destination_.seed, 0)};
  if (std::exchange(clicked_, false)) sound.cues.push_back({Cue::click, 0.5F});
  return sound;
}

void MenuScreen::add_back_button(Form& form) {
  add_button(form, {0, Form::height - 44, 120, 40}, "Back", [this] { go_back(); });
}

void MenuScreen::go(Mode mode, std::vector<std::string> runs) {
  app_->go({.mode = mode,
            .seed = destination_.seed,
            .car = destination_.car,
            .edition = destination_.edition,
            .runs = std::move(runs)});
}

ScreenPoint MenuScreen::in_picture(float x, float y) const {
  const Form form(app_->display, 0);
  return {(form.left + x) / form.overlay.width, (form.top + y) / form.overlay.height};
}

void MenuScreen::choose_car(const std::string& car) {
  destination_.car = app_->here().car = settings().car = car;
  read_runs_again();
}

}  // namespace marbles::client
