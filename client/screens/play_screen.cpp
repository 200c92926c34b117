#include "client/screens/play_screen.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/input/bindings.h"
#include "client/scene/dressing.h"
#include "client/scene/units.h"
#include "client/screens/hud.h"

namespace marbles::client {

using Phase = Attempt::Phase;

PlayScreen::PlayScreen(const Edition& edition, std::string seed, const Car& car, Scorer& scorer,
                       bool reduced_motion)
    : edition_(edition),
      seed_(std::move(seed)),
      scorer_(scorer),
      reduced_motion_(reduced_motion),
      attempt_(edition.rules, seed_, car, Phase::countdown, reduced_motion),
      best_mm_(scorer.best_mm(category())) {}

void PlayScreen::handle(const SDL_Event& event, Size size) {
  if (event.type == SDL_QUIT) {
    finish();
    close();
  }
  latch_keys(latch_, event);
  if (inspector_) {
    Inspector::is_exit(event) ? inspector_.reset() : inspector_->handle(event, size);
    latch_.forget_taps();
  } else if (Inspector::is_toggle(event)) {
    inspect();
  } else {
    command(pressed_key(event));
  }
}

void PlayScreen::inspect() {
  const Run& run = attempt_.run();
  std::vector<Exhibit> exhibits;
  for (std::int32_t index = run.first_live_segment(); index <= run.course().last_index(); ++index) {
    std::ranges::move(exhibits_of(run.course().segment(index), run.state().bodies.origin, palette_of(seed_)),
                      std::back_inserter(exhibits));
  }
  // The line is part of the rules, so their id is its generator's hash.
  inspector_.emplace(
      std::move(exhibits), attempt_.scene().camera,
      boost::json::object{
          {"mode", "endless"}, {"seed", seed_}, {"rules", edition_.id}, {"generator", edition_.id}});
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
    if (!racing || attempt_.run().state().tick == 0) close();
    finish();
  }
}

void PlayScreen::advance(std::chrono::nanoseconds frame) {
  if (inspector_) return;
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
  attempt_ = Attempt(edition_.rules, seed_, car, Phase::ready, reduced_motion_);
  best_mm_ = scorer_.best_mm(category());
  latch_.forget_taps();
  kept_ = false;
}

proto::Category PlayScreen::category() const {
  return {edition_.id, seed_, attempt_.run().car().id, std::string(proto::human_driver)};
}

Scene PlayScreen::scene() const {
  if (!inspector_) return attempt_.scene();
  // A segment that is still settling is shown where it can be picked.
  Scene scene = attempt_.scene();
  scene.streams = false;
  for (ShownModel& model : scene.models) model.presence = std::max(model.presence, 1.F);
  return inspector_->mark(scene);
}

Sound PlayScreen::take_sound() {
  const Sound sound = attempt_.take_sound();
  return inspector_ ? Sound{sound.mood} : sound;
}

Overlay PlayScreen::overlay(Size pixels) const {
  if (inspector_) return inspector_->overlay(pixels);
  Overlay overlay(pixels);
  const Run& run = attempt_.run();
  if (attempt_.phase() == Phase::finished) {
    const bool moved = run.state().progress.distance_mm > 0;
    add_result_card(overlay, run, best_mm_, moved ? scorer_.notice() : Notice{"Hold ↑ to roll"});
    return overlay;
  }
  add_hud(overlay, run, attempt_.spectator().follower(), {seed_, best_mm_});
  if (attempt_.phase() != Phase::racing) add_start_card(overlay, run.car(), attempt_.seconds_to_start());
  if (scorer_.has_unsaved()) add_warning(overlay, scorer_.notice());
  return overlay;
}

std::string PlayScreen::title() const {
  std::string state;
  if (attempt_.phase() == Phase::racing) state = " - racing";
  if (attempt_.phase() == Phase::finished)
    state = " - " + metres_text(attempt_.run().state().progress.distance_mm);
  return "Marbles - " + seed_ + (inspector_ ? " - inspect" : state);
}

}  // namespace marbles::client
