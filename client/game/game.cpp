#include "client/game/game.h"

#include <SDL_clipboard.h>

#include "client/game/link.h"
#include "client/watch/made_up_names.h"
#include "proto/daily_seed.h"

namespace marbles::client {
namespace {

/// −1 or 1 for the keys and buttons that go back or forward in a browser, and for the brackets.
std::int32_t travel_step(const SDL_Event& event) {
  const bool alt = event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_ALT) != 0;
  const auto asks = [&](SDL_Scancode bracket, SDL_Scancode arrow, std::uint8_t button) {
    return pressed_key(event) == bracket || (alt && event.key.keysym.scancode == arrow) ||
           is_click(event, button);
  };
  if (asks(SDL_SCANCODE_LEFTBRACKET, SDL_SCANCODE_LEFT, SDL_BUTTON_X1)) return -1;
  return asks(SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_RIGHT, SDL_BUTTON_X2) ? 1 : 0;
}

bool can_travel(const Place& place) {
  return !place.is_pinned && place.mode != Mode::replay && place.mode != Mode::settings &&
         place.mode != Mode::dialog;
}

}  // namespace

Place Game::completed(Place place) {
  if (place.seed.empty()) place.seed = settings().seed.empty() ? proto::daily_seed() : settings().seed;
  if (place.car.empty()) place.car = settings().car;
  place.car = place.chosen_car().id;
  return place;
}

void Game::go(Place place) {
  // Its runs must be fetched before it is known where it is.
  if (!place.runs.empty()) {
    show_dialog(router_(*this, place));
    return;
  }
  place = completed(std::move(place));
  show(place, router_(*this, place));
}

void Game::show(const Place& place, std::shared_ptr<Screen> screen) {
  Visit visit{place, std::move(screen)};
  const auto same = std::ranges::find(stack_, place.mode, [](const Visit& open) { return open.place.mode; });
  close_from(place.mode == Mode::title ? 0 : static_cast<std::size_t>(same - stack_.begin()));
  profile.visit(visit.place.seed);
  stack_.push_back(std::move(visit));
}

void Game::show_dialog(std::shared_ptr<Screen> screen) {
  stack_.push_back({completed({Mode::dialog}), std::move(screen)});
}

void Game::close_from(std::size_t depth) {
  SDL_Event quit{};
  quit.type = SDL_QUIT;
  for (; stack_.size() > depth; stack_.pop_back()) screen().handle(quit, display);
}

void Game::travel(const std::string& seed) {
  Place place = here();
  place.seed = seed;
  place.runs.clear();
  go(place);
}

void Game::copy_link() {
  Place place = here();
  if (place.mode > Mode::replay) place.mode = Mode::play;
  if (place.server.empty()) place.server = settings().server;
  const std::string link = link_of(place);
  if (link.empty()) {
    notices.tell("This race has no link, since a link cannot name its files");
  } else if (SDL_SetClipboardText(link.c_str()) == 0) {
    notices.tell("Copied " + link);
  } else {
    notices.warn("There is no clipboard for " + link);
  }
}

void Game::handle(const SDL_Event& event) {
  hands.handle(event);
  const std::optional<SDL_Event> stand_in = pad_keys_.translate(event);
  if (stand_in || event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN)
    display.pad = stand_in.has_value();
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) display.pad = false;
  if (event.type == SDL_QUIT) {
    close_from(0);
    tidy();
  }
  if (over()) return;
  const std::shared_ptr<Screen> addressed = stack_.back().screen;
  deliver(event);
  if (stand_in && !over() && &screen() == addressed.get()) deliver(*stand_in);
}

void Game::deliver(const SDL_Event& event) {
  const std::shared_ptr<Screen> top = stack_.back().screen;  // It may take itself off the stack.
  if (!command(event)) top->handle(event, display);
  tidy();
}

SDL_Scancode Game::command_in(const SDL_Event& event) {
  return over() || screen().is_typing() || (here().mode == Mode::play && hands.action_in(event))
             ? SDL_SCANCODE_UNKNOWN
             : command_key(event);
}

bool Game::command(const SDL_Event& event) {
  const SDL_Scancode key = command_in(event);
  const bool may_travel = !screen().is_typing() && !screen().is_driving() && can_travel(here());
  const std::int32_t step = may_travel ? travel_step(event) : 0;
  if (key == SDL_SCANCODE_M) {
    settings().muted = !settings().muted;
    notices.tell(settings().muted ? "Sound off" : "Sound on");
  } else if (pressed_key(event) == SDL_SCANCODE_F11) {
    settings().fullscreen = !settings().fullscreen;
  } else if (key == SDL_SCANCODE_L) {
    copy_link();
  } else if (key == SDL_SCANCODE_N && may_travel) {
    travel(random_seed());
  } else if (step != 0 && profile.visited(step) != here().seed) {
    travel(settings().seed = profile.visited(step));
  } else if (event.type == SDL_DROPFILE && !screen().is_driving() && !here().is_pinned) {
    go({.mode = Mode::replay, .runs = {event.drop.file}});
  } else {
    return false;
  }
  return true;
}

void Game::advance(std::chrono::nanoseconds frame) {
  if (const std::optional<SDL_Event> repeat = pad_keys_.repeat(frame); repeat && !over()) deliver(*repeat);
  if (over()) return;
  const std::shared_ptr<Screen> top = stack_.back().screen;
  age_ += frame;
  top->advance(frame);
  notices.advance(frame);
  keeper.send_to(settings().server, errands);
  tidy();
  ask_about_earlier_bests();
}

void Game::ask_about_earlier_bests() {
  if (over() || asked_about_ == settings().server) return;
  // A race may be on a stream, and the seeds are private until the player has answered.
  constexpr std::array shows{Mode::watch, Mode::loop, Mode::replay, Mode::dialog};
  if (screen().is_driving() || std::ranges::count(shows, here().mode) > 0) return;
  asked_about_ = settings().server;
  if (asked_about_ != one_off_server && !keeper.undecided_seeds().empty())
    show_dialog(router_(*this, completed({Mode::earlier_bests})));
}

void Game::tidy() {
  std::erase_if(stack_, [](const Visit& visit) { return visit.screen->closed(); });
  profile.save(/*retry=*/over());
}

Overlay Game::overlay() {
  display.scale = static_cast<float>(settings().interface_percent) / 100;
  Overlay overlay = screen().overlay(display);
  notices.add_to(overlay);
  return overlay;
}

}  // namespace marbles::client
