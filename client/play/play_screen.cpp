#include "client/play/play_screen.h"

#include <iterator>

#include "client/play/cards.h"
#include "client/scene/dressing.h"
#include "client/scene/units.h"
#include "client/screens/hud.h"
#include "proto/visible_text.h"

namespace marbles::client {

using Phase = Attempt::Phase;

PlayScreen::PlayScreen(Game& game, const Place& place, std::vector<SharedTape> ghosts)
    : MenuScreen(game, place, ""),
      attempt_(place.edition->rules, place.seed, place.chosen_car(),
               settings().taught ? Phase::countdown : Phase::ready, settings().reduced_motion),
      rivals_(game, std::move(ghosts)) {
  game.hands.leave_menu();
  for (const ShownModel& model : attempt_.scene().models) start_models_.push_back(model.key);
}

bool PlayScreen::intercept(const SDL_Event& event) {
  if (event.type == SDL_QUIT) {
    finish();
    return false;
  }
  const Interruption interruption = interruption_in(event, game().hands, has_menu());
  if (inspector_) {
    Inspector::is_exit(event) ? resume() : inspector_->handle(event, game().display.window);
  } else if (interruption == Interruption::restart) {
    restart();
  } else if (interruption == Interruption::pause) {
    paused_ = true;
    attempt_.pause();
    focus_on(0);
  } else if (interruption == Interruption::resume && paused_) {
    resume();
  } else if (has_menu()) {
    return deaf_for_.count() > 0;
  } else {
    drive(event);
  }
  return true;
}

void PlayScreen::drive(const SDL_Event& event) {
  const std::optional<Action> action = game().hands.action_in(event);
  if (action == Action::retire) finish();
  if (action) return;
  if (Inspector::is_toggle(event)) inspect();
  if (pressed_key(event) == SDL_SCANCODE_TAB && !is_from_pad(event) && !is_driving()) next_car();
}

void PlayScreen::inspect() {
  attempt_.pause();
  const Run& run = attempt_.run();
  const std::string& rules = place().edition->id;
  std::vector<Exhibit> exhibits;
  for (std::int32_t index = run.first_live_segment(); index <= run.course().last_index(); ++index) {
    std::ranges::move(
        exhibits_of(run.course().segment(index), run.state().bodies.origin, palette_of(place().seed)),
        std::back_inserter(exhibits));
  }
  // The line is part of the rules, so their id is its generator's hash.
  inspector_.emplace(
      std::move(exhibits), attempt_.scene().camera,
      boost::json::object{
          {"mode", "endless"}, {"seed", place().seed}, {"rules", rules}, {"generator", rules}});
}

void PlayScreen::advance(std::chrono::nanoseconds frame) {
  deaf_for_ -= std::min(frame, deaf_for_);
  // Not before now, since the screen that this one replaces may have had a run to keep.
  if (!rivals_.are_lined_up()) rivals_.line_up(place());
  if (!inspector_ && !paused_) {
    attempt_.advance(frame, [this] {
      const Input input = game().hands.next_input();
      if (is_driving() && !attempt_.seconds_to_start()) coach_.observe(input);
      return input;
    });
  }
  rivals_.keep_pace(attempt_);
  settings().taught = settings().taught || coach_.is_done();
  if (is_finished() && !kept_id_) {
    finish();
    deaf_for_ = std::chrono::milliseconds(700);
  }
}

void PlayScreen::resume() {
  paused_ = false;
  inspector_.reset();
  game().hands.leave_menu();
}

void PlayScreen::finish() {
  if (kept_id_) return;
  attempt_.retire();
  paused_ = false;
  focus_on(0);
  const bool got_anywhere = attempt_.run().state().progress.distance_mm > 0;
  kept_id_ =
      got_anywhere
          ? game()
                .keeper.keep(attempt_.recording(), place().category(), settings().name, attempt_.pacing())
                .id
          : "";
}

void PlayScreen::restart() {
  finish();
  attempt_ = Attempt(place().edition->rules, place().seed, place().chosen_car(), Phase::ready,
                     settings().reduced_motion);
  rivals_.line_up(place());
  kept_id_.reset();
  status_.reset();
  deaf_for_ = {};
  resume();
}

void PlayScreen::next_car() {
  const std::vector<Car>& cars = place().edition->rules.cars;
  const auto chosen = static_cast<std::size_t>(&place().chosen_car() - cars.data());
  finish();
  choose_car(cars[stepped_index(chosen, cars.size(), 1)].id);
  restart();
}

void PlayScreen::read_runs() {
  if (!kept_id_ || kept_id_->empty()) return;
  for (const KeptRun& run : game().keeper.runs({.id_start = *kept_id_})) status_ = run.status;
}

void PlayScreen::compose(Form& form) {
  Overlay& overlay = form.overlay;
  if (inspector_) {
    overlay = inspector_->overlay(game().display);
    return;
  }
  if (!is_finished()) {
    add_hud(overlay, attempt_.run(), attempt_.spectator().follower(),
            {proto::shown_seed(place().seed), rivals_.best_mm()});
    rivals_.add_to(overlay, attempt_);
  }
  if (has_menu()) paused_ ? add_pause_menu(form, pause_entries()) : add_result_menu(form);
  if (!is_finished()) add_pacing(overlay, attempt_.pacing(), paused_);
  if (has_menu()) return;
  if (!is_driving()) add_start_card(overlay, attempt_, settings());
  if (const std::optional<float> seconds = attempt_.seconds_to_start()) add_count(overlay, *seconds);
  if (!settings().taught && attempt_.run().state().respawn_in == 0) coach_.add_to(overlay, settings());
}

std::vector<PauseEntry> PlayScreen::pause_entries() {
  const auto if_driving = [&](Press press) { return is_driving() ? std::move(press) : Press(); };
  const Press back_to_checkpoint = [this] {
    resume();
    attempt_.go_back();
  };
  return {{"Resume", [this] { resume(); }},
          {"Restart", [this] { restart(); }},
          {"Back to the checkpoint", if_driving(back_to_checkpoint)},
          {"End the run", if_driving([this] { finish(); })},
          {"Garage", [this] { go(Mode::garage); }},
          {"Copy a link", [this] { game().copy_link(); }},
          {"Settings", [this] { go(Mode::settings); }},
          {"Title menu", [this] { go(Mode::title); }}};
}

void PlayScreen::add_result_menu(Form& form) {
  dim(form);
  add_result_card(form, attempt_, rivals_, status_);
  const Rect first{Form::width / 2 - 300, result_card_foot, 600, 52};
  add_button(form, first, "Again   ·   " + cap_of(settings(), Action::restart, form.overlay.pad),
             [this] { restart(); });
  Rect area{first.left, first.bottom() + 14, 112, 40};
  const auto add = [&](const std::string& text, Press press) {
    add_button(form, area, text, std::move(press));
    area.left += 122;
  };
  add("Replay", status_ ? Press([this] { go(Mode::replay, {kept_id_.value_or("")}); }) : Press());
  add("Boards", [this] { go(Mode::boards); });
  add("Next car", [this] { next_car(); });
  add("Garage", [this] { go(Mode::garage); });
  add("Menu", [this] { go(Mode::title); });
}

Scene PlayScreen::scene() const {
  Scene scene = attempt_.scene();
  scene.kept = start_models_;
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
  return inspector_ || has_menu()
             ? Sound{.mood = sound.mood, .happenings = MenuScreen::take_sound().happenings}
             : sound;
}

std::string PlayScreen::title() const {
  std::string state = is_driving() ? "racing" : "ready";
  if (!is_driving() && !rivals_.ghosts().empty())
    state += ", with " + count_text(std::ssize(rivals_.ghosts()), "ghost");
  if (is_finished()) state = metres_text(attempt_.run().state().progress.distance_mm);
  if (paused_) state = "paused";
  if (inspector_) state = "inspect";
  return MenuScreen::title() + " - " + state;
}

}  // namespace marbles::client
