#include "client/screens/play_screen.h"

#include <utility>

#include "client/input/bindings.h"
#include "client/scene/units.h"
#include "client/screens/hud.h"

namespace marbles::client {

using Phase = Attempt::Phase;

PlayScreen::PlayScreen(const Edition& edition, std::string seed, const Car& car, Scorer& scorer)
    : edition_(edition),
      seed_(std::move(seed)),
      scorer_(scorer),
      attempt_(edition.rules, seed_, car, Phase::countdown),
      best_mm_(scorer.best_mm(category())) {}

void PlayScreen::handle(const SDL_Event& event) {
  if (event.type == SDL_QUIT) {
    finish();
    closed_ = true;
  }
  if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;

  const bool down = event.type == SDL_KEYDOWN;
  for (const auto& [key, action] : key_bindings) {
    if (key == event.key.keysym.scancode) down ? latch_.press(action) : latch_.release(action);
  }
  // Alt+Tab belongs to the desktop.
  if (down && (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0) command(event.key.keysym.scancode);
}

void PlayScreen::command(SDL_Scancode key) {
  const bool racing = attempt_.phase() == Phase::racing;
  const Car& car = attempt_.run().car();
  const std::vector<Car>& cars = edition_.rules.cars;
  if (key == SDL_SCANCODE_R || (key == SDL_SCANCODE_RETURN && attempt_.phase() == Phase::finished)) {
    restart(car);
  } else if (key == SDL_SCANCODE_TAB && !racing) {
    restart(&car == &cars.back() ? cars.front() : *(&car + 1));
  } else if (key == SDL_SCANCODE_ESCAPE) {
    closed_ = !racing || attempt_.run().state().tick == 0;
    finish();
  }
}

void PlayScreen::advance(std::chrono::nanoseconds frame) {
  attempt_.advance(frame, [this] { return latch_.next_input(); });
  if (attempt_.phase() == Phase::finished) finish();
}

void PlayScreen::finish() {
  attempt_.retire();
  if (!std::exchange(kept_, true) && attempt_.run().state().progress.distance_mm > 0) {
    scorer_.keep(attempt_.recording(), category());
  }
}

void PlayScreen::restart(const Car& car) {
  finish();
  attempt_ = Attempt(edition_.rules, seed_, car, Phase::ready);
  best_mm_ = scorer_.best_mm(category());
  latch_.forget_taps();
  kept_ = false;
}

proto::Category PlayScreen::category() const {
  return {edition_.id, seed_, attempt_.run().car().id, std::string(proto::human_driver)};
}

Overlay PlayScreen::overlay(Size pixels) const {
  Overlay overlay(pixels);
  const Run& run = attempt_.run();
  if (attempt_.phase() == Phase::finished) {
    const bool moved = run.state().progress.distance_mm > 0;
    add_result_card(overlay, run, best_mm_, moved ? scorer_.notice() : Notice{"Hold ↑ to roll"});
    return overlay;
  }
  add_hud(overlay, run, attempt_.spectator(), {seed_, best_mm_});
  if (attempt_.phase() != Phase::racing) add_start_card(overlay, run.car(), attempt_.seconds_to_start());
  return overlay;
}

std::string PlayScreen::title() const {
  std::string state;
  if (attempt_.phase() == Phase::racing) state = " - racing";
  if (attempt_.phase() == Phase::finished)
    state = " - " + metres_text(attempt_.run().state().progress.distance_mm);
  return "Marbles - " + seed_ + state;
}

}  // namespace marbles::client
