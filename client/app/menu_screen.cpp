#include "client/app/menu_screen.h"

#include <array>
#include <utility>

#include "client/app/stages.h"
#include "client/ui/form_elements.h"
#include "client/view/backdrop.h"

namespace marbles::client {
namespace {

/// Others, such as each tremor of a stick, are not worth composing a form for.
bool is_for_a_form(const Event& event) {
  constexpr std::array types{EventType::focus_lost,    EventType::key_down,     EventType::pointer_down,
                             EventType::pointer_up,    EventType::pointer_move, EventType::wheel,
                             EventType::element_focus, EventType::element_press};
  return std::ranges::count(types, event.type) > 0;
}

}  // namespace

void MenuScreen::handle(const Event& event, const Display& display) {
  if (intercept(event)) return;
  if (event.type == EventType::quit) {
    close();
  } else if (is_back(event)) {
    go_back();
  } else if (is_for_a_form(event)) {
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
  Form form = focus_.blank_form(display);
  compose(form);
  form.add_scroll_bar();
  // A list has grown shorter under the focus.
  if (!form.stops.empty()) focus_.focus_on(std::min(focus_.focus(), form.stops.size() - 1));
  return form;
}

std::vector<Element> MenuScreen::elements(const Display& display) { return elements_of(form_for(display)); }

Scene MenuScreen::scene() const { return backdrop_of(destination_.seed, seconds()); }

float MenuScreen::seconds() const {
  return std::chrono::duration<float>(app_->age() % std::chrono::hours(1)).count();
}

std::string MenuScreen::title() const {
  return "Marbles - " + track_name(destination_.category()) + (name_.empty() ? "" : " - " + name_);
}

Sound MenuScreen::take_sound() {
  Sound sound{mood_of(destination_.seed, 0)};
  if (std::exchange(clicked_, false)) sound.cues.push_back({Cue::click, 0.5F});
  return sound;
}

Rect MenuScreen::add_back_button(Form& form) {
  Rect footer = footer_of(form);
  add_button(form, footer.take_left(form.overlay.is_small() ? 72 : 120), "Back", [this] { go_back(); });
  return footer;
}

void MenuScreen::go(Mode mode, std::vector<std::string> runs) {
  app_->go({.mode = mode,
            .seed = destination_.seed,
            .car = destination_.car,
            .edition = destination_.edition,
            .goal = destination_.goal,
            .runs = std::move(runs)});
}

void MenuScreen::choose_car(const std::string& car) {
  destination_.car = app_->here().car = settings().car = car;
  read_runs_again();
}

}  // namespace marbles::client
