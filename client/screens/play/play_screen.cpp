#include "client/screens/play/play_screen.h"

#include <iterator>
#include <utility>

#include "client/hud/hud.h"
#include "client/hud/race_hud.h"
#include "client/meshes/dressing.h"
#include "client/scene/units.h"
#include "client/screens/play/cards.h"
#include "client/screens/router.h"
#include "proto/text/visible_text.h"

namespace marbles::client {

using Phase = Attempt::Phase;

PlayScreen::PlayScreen(App& app, const Destination& destination, std::vector<SharedRun> ghosts)
    : MenuScreen(app, destination, ""),
      attempt_(new_attempt(settings().taught)),
      rivals_(app, std::move(ghosts)) {
  app.input.leave_menu();
  for (const ShownModel& model : attempt_.scene().models) start_models_.push_back(model.key);
}

Attempt PlayScreen::new_attempt(bool counts_down) const {
  const Destination& here = destination();
  if (here.racers > 1) return {race_at(app(), here), Phase::countdown};
  return {LoneRun(here.edition->rules, here.seed, here.chosen_car(), settings().reduced_motion),
          counts_down ? Phase::countdown : Phase::ready};
}

/// A menu has first call on the keys that work it, and without one an action has first call on its own.
bool PlayScreen::intercept(const Event& event) {
  if (event.type == EventType::quit) {
    finish();
    return false;
  }
  if (inspector_) {
    Inspector::is_exit(event) ? resume() : inspector_->handle(event, app().display.pixels);
  } else if (app().input.action_in(event) == Action::restart && !(has_menu() && FormFocus::takes(event))) {
    restart();
  } else if (paused_ && (is_back(event) || pressed_key(event) == Key::pause)) {
    resume();
  } else if (has_menu()) {
    return deaf_for_.count() > 0;
  } else {
    drive(event);
  }
  return true;
}

void PlayScreen::drive(const Event& event) {
  const std::optional<Action> action = app().input.action_in(event);
  if (!action && interrupts_driving(event)) {
    paused_ = true;
    attempt_.pause();
    focus_on(0);
  }
  if (attempt_.pack() != nullptr) return;
  if (action == Action::retire) finish();
  if (action) return;
  if (Inspector::is_toggle(event)) inspect();
  if (pressed_key(event) == Key::tab && !event.from_pad && !is_driving()) next_car();
}

void PlayScreen::inspect() {
  attempt_.pause();
  const Run& run = attempt_.run();
  const std::string& rules = destination().edition->id;
  std::vector<PlacedMesh> placed_meshes;
  for (std::int32_t index = run.first_live_segment(); index <= run.course().last_index(); ++index) {
    std::ranges::move(placed_meshes_of(run.course().segment(index), run.state().bodies.origin,
                                       palette_of(destination().seed)),
                      std::back_inserter(placed_meshes));
  }
  // The line is part of the rules, so their id is its generator's hash.
  inspector_.emplace(
      app().host, std::move(placed_meshes), attempt_.scene().camera,
      boost::json::object{
          {"mode", "endless"}, {"seed", destination().seed}, {"rules", rules}, {"generator", rules}});
}

void PlayScreen::update(std::chrono::nanoseconds frame) {
  deaf_for_ -= std::min(frame, deaf_for_);
  if (!inspector_ && !paused_) {
    attempt_.advance(frame, [this] {
      const Input input = app().input.next_input();
      if (is_driving() && !attempt_.seconds_to_start()) tutorial_.observe(input);
      return input;
    });
  }
  if (attempt_.pack() != nullptr) return;
  // Not before now, since the screen that this one replaces may have had a run to keep.
  if (!rivals_.are_lined_up()) rivals_.line_up(destination());
  rivals_.keep_pace(attempt_);
  if (keeping_.is_done()) {
    kept_id_ = keeping_.take();
    read_runs_again();
  }
  settings().taught = settings().taught || tutorial_.is_done();
  if (is_finished() && !is_handed_in_) {
    finish();
    deaf_for_ = std::chrono::milliseconds(700);
  }
}

void PlayScreen::resume() {
  paused_ = false;
  inspector_.reset();
  app().input.leave_menu();
}

void PlayScreen::finish() {
  if (attempt_.pack() != nullptr || std::exchange(is_handed_in_, true)) return;
  attempt_.retire();
  paused_ = false;
  focus_on(0);
  if (attempt_.run().state().progress.distance_mm > 0)
    keeping_ = app().runs.keep(attempt_.lone().recording, destination().category(), settings().name,
                               attempt_.pacing());
}

void PlayScreen::restart() {
  finish();
  attempt_ = new_attempt(/*counts_down=*/false);
  if (attempt_.pack() == nullptr) rivals_.line_up(destination());
  is_handed_in_ = false;
  keeping_ = {};
  kept_id_.clear();
  status_.reset();
  deaf_for_ = {};
  resume();
}

void PlayScreen::next_car() {
  const std::vector<Car>& cars = destination().edition->rules.cars;
  const auto chosen = static_cast<std::size_t>(&destination().chosen_car() - cars.data());
  finish();
  choose_car(cars[stepped_index(chosen, cars.size(), 1)].id);
  restart();
}

Task<> PlayScreen::read_runs() {
  if (kept_id_.empty()) co_return;
  Task reading = app().runs.list({.id_start = kept_id_});
  const std::vector<KeptRun> runs = co_await reading;
  // The player may be on another attempt by now.
  if (!runs.empty() && runs.front().entry.result.id == kept_id_) status_ = runs.front().status;
}

void PlayScreen::add_driving_hud(Overlay& overlay) const {
  const bool is_starting = attempt_.phase() < Phase::racing && !paused_;
  if (const WatchedRace* pack = attempt_.pack()) {
    add_race_hud(overlay, *pack, attempt_.blend());
    if (is_starting) add_key_list(overlay, driving_hints(app().input));
  } else {
    add_hud(overlay, attempt_.run(), attempt_.lone().view.marble_view(),
            {proto::shown_seed(destination().seed), rivals_.best_mm()});
    rivals_.add_to(overlay, attempt_);
    if (is_starting) add_start_card(overlay, attempt_, app());
    if (!settings().taught && !has_menu() && attempt_.run().state().respawn_in == 0)
      tutorial_.add_to(overlay, app().input);
  }
  if (const std::optional<float> seconds = attempt_.seconds_to_start(); seconds && !has_menu())
    add_count(overlay, *seconds);
}

void PlayScreen::compose(Form& form) {
  if (inspector_) {
    form.overlay = inspector_->overlay(app().display);
  } else if (has_result()) {
    add_result_menu(form);
  } else {
    add_driving_hud(form.overlay);
    if (paused_) add_pause_menu(form, pause_entries());
    if (attempt_.pack() == nullptr) add_pacing(form.overlay, attempt_.pacing(), paused_);
  }
}

std::vector<PauseEntry> PlayScreen::pause_entries() {
  const PauseEntry resume_entry{"Resume", [this] { resume(); }};
  const PauseEntry restart_entry{"Restart", [this] { restart(); }};
  const PauseEntry settings_entry{"Settings", [this] { go(Mode::settings); }};
  if (attempt_.pack() != nullptr)
    return {resume_entry, restart_entry, settings_entry, {"Leave the race", [this] { close(); }}};
  const auto if_driving = [&](Press press) { return is_driving() ? std::move(press) : Press(); };
  const Press back_to_checkpoint = [this] {
    resume();
    attempt_.go_back();
  };
  return {resume_entry,
          restart_entry,
          {"Back to the checkpoint", if_driving(back_to_checkpoint)},
          {"End the run", if_driving([this] { finish(); })},
          {"Garage", [this] { go(Mode::garage); }},
          {"Copy a link", [this] { app().copy_link(); }},
          settings_entry,
          {"Title menu", [this] { go(Mode::title); }}};
}

void PlayScreen::add_result_menu(Form& form) {
  dim(form);
  add_result_card(form, attempt_, rivals_, status_);
  const Rect first{form.width / 2 - 300, result_card_foot, 600, 52};
  add_button(form, first, "Again   ·   " + app().input.cap_of(Action::restart, form.overlay.pad),
             [this] { restart(); });
  Rect area{first.left, first.bottom() + 14, 112, 40};
  const auto add = [&](const std::string& text, Press press) {
    add_button(form, area, text, std::move(press));
    area.left += 122;
  };
  add("Replay", kept_id_.empty() ? Press() : Press([this] { go(Mode::replay, {kept_id_}); }));
  add("Boards", [this] { go(Mode::boards); });
  add("Next car", [this] { next_car(); });
  add("Garage", [this] { go(Mode::garage); });
  add("Menu", [this] { go(Mode::title); });
}

Scene PlayScreen::scene() const {
  Scene scene = attempt_.scene();
  scene.kept = start_models_;
  if (attempt_.pack() != nullptr) return scene;
  if (!inspector_) {
    rivals_.add_to(scene, attempt_);
    return scene;
  }
  // A segment that is still settling is shown where it can be picked.
  scene.streams = false;
  for (ShownModel& model : scene.models) model.presence = std::max(model.presence, 1.F);
  return inspector_->mark(scene);
}

Sound PlayScreen::take_sound() {
  const Sound sound = attempt_.take_sound();
  return inspector_ || has_menu() ? Sound{.mood = sound.mood, .cues = MenuScreen::take_sound().cues} : sound;
}

std::string PlayScreen::title() const {
  std::string state = attempt_.phase() < Phase::racing ? "ready" : "racing";
  if (attempt_.phase() < Phase::racing && !rivals_.ghosts().empty())
    state += ", with " + count_text(std::ssize(rivals_.ghosts()), "ghost");
  if (attempt_.pack() != nullptr) state = "in the pack";
  if (has_result()) state = metres_text(attempt_.run().state().progress.distance_mm);
  if (paused_) state = "paused";
  if (inspector_) state = "inspect";
  return MenuScreen::title() + " - " + state;
}

}  // namespace marbles::client
