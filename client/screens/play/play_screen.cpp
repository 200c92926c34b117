#include "client/screens/play/play_screen.h"

#include <iterator>
#include <utility>

#include "client/hud/control_bar.h"
#include "client/hud/hud.h"
#include "client/hud/race_hud.h"
#include "client/hud/touch_hud.h"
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
  if (event.type == EventType::pointer_move && !event.from_touch)
    pointer_shown_for_ = std::chrono::seconds(2);
  if (event.type == EventType::element_focus || event.type == EventType::element_press) return false;
  if (inspector_) {
    if (is_click(event) && !misses_the_buttons(event)) return false;
    Inspector::is_exit(event) ? resume() : inspector_->handle(event, app().display.pixels);
    return event.type != EventType::pointer_move && event.type != EventType::pointer_up;
  }
  if (app().input.action_in(event) == Action::restart && !(has_menu() && FormFocus::takes(event))) {
    restart();
  } else if (paused_ && (is_back(event) || pressed_key(event) == Key::pause)) {
    resume();
  } else {
    return has_menu() ? deaf_for_.count() > 0 : drive(event);
  }
  return true;
}

bool PlayScreen::drive(const Event& event) {
  if (is_pointing(event) && !is_back(event)) return point(event);
  const std::optional<Action> action = app().input.action_in(event);
  if (!action && interrupts_driving(event)) pause();
  if (attempt_.pack() != nullptr) return true;
  if (action == Action::retire) finish();
  if (action) return true;
  if (Inspector::is_toggle(event)) inspect();
  if (pressed_key(event) == Key::tab && !event.from_pad && !is_driving()) step_car(1);
  return true;
}

/// A finger that is not on a button drives. So does one that has stayed down through a menu, once it moves.
bool PlayScreen::point(const Event& event) {
  TouchControls& touch = app().input.touch();
  if (!event.from_touch || event.type == EventType::pointer_up) return false;
  if (event.type == EventType::pointer_move && touch.follows(event.finger)) return true;
  if (!misses_the_buttons(event)) return false;
  const Overlay overlay(app().display);
  touch.land(event, {overlay.width, overlay.height});
  return true;
}

bool PlayScreen::misses_the_buttons(const Event& event) {
  return !is_on_a_stop(event, form_for(app().display));
}

void PlayScreen::pause() {
  paused_ = true;
  attempt_.pause();
  focus_on(0);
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
  pointer_shown_for_ -= std::min(frame, pointer_shown_for_);
  // Turning a phone moves the controls from under the thumbs.
  const bool is_upright = app().display.pixels.height > app().display.pixels.width;
  if (std::exchange(is_upright_, is_upright) == !is_upright && app().display.touch) {
    app().input.touch().let_go();
    if (is_driving() && !paused_ && !inspector_) pause();
  }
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
  if (finished_) finished_->advance();
  settings().taught = settings().taught || tutorial_.is_done();
  if (is_finished() && !finished_) {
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
  if (attempt_.pack() != nullptr || finished_) return;
  attempt_.retire();
  paused_ = false;
  focus_on(0);
  finished_.emplace(app(), attempt_, destination().category());
}

void PlayScreen::restart() {
  finish();
  attempt_ = new_attempt(/*counts_down=*/false);
  if (attempt_.pack() == nullptr) rivals_.line_up(destination());
  finished_.reset();
  deaf_for_ = {};
  resume();
}

void PlayScreen::step_car(std::int32_t step) {
  const std::vector<Car>& cars = destination().edition->rules.cars;
  const auto chosen = static_cast<std::size_t>(&destination().chosen_car() - cars.data());
  finish();
  choose_car(cars[stepped_index(chosen, cars.size(), step)].id);
  restart();
}

void PlayScreen::add_driving_hud(Overlay& overlay) const {
  constexpr HudRoom room{.has_buttons = true};
  const WatchedRace* pack = attempt_.pack();
  const bool teaches = pack == nullptr && !settings().taught && !has_menu() &&
                       attempt_.run().state().respawn_in == 0 && !attempt_.seconds_to_start();
  if (pack != nullptr) {
    add_race_hud(overlay, *pack, attempt_.blend(), room);
  } else {
    add_hud(overlay, attempt_.run(), attempt_.lone().view.marble_view(),
            {proto::shown_seed(destination().seed), rivals_.best_mm(), room});
    rivals_.add_to(overlay, attempt_);
    if (attempt_.pacing().is_practice()) add_practice_mark(overlay);
  }
  if (has_menu()) return;
  if (attempt_.phase() < Phase::racing) add_key_list(overlay, driving_hints(app().input), 52);
  if (attempt_.phase() == Phase::ready && !teaches) add_start_prompt(overlay);
  if (teaches) tutorial_.add_to(overlay, app().input);
  if (const std::optional<float> seconds = attempt_.seconds_to_start()) add_count(overlay, *seconds);
  if (overlay.touch)
    add_touch_controls(
        overlay, app().input.touch(),
        pack != nullptr ? snapshot_of(pack->race(), pack->subject()) : snapshot_of(attempt_.run()),
        teaches ? tutorial_.action() : std::nullopt);
}

void PlayScreen::add_driving_buttons(Form& form) {
  span_picture(form);
  if (attempt_.phase() == Phase::racing) {
    add_racing_buttons(form, [this] { pause(); }, [this] { attempt_.go_back(); });
    return;
  }
  add_menu_button(form, [this] { pause(); });
  if (attempt_.pack() == nullptr)
    add_car_choice(form, attempt_.run().car().id, [this](std::int32_t step) { step_car(step); });
}

void PlayScreen::compose(Form& form) {
  if (inspector_) {
    span_picture(form);
    inspector_->add_to(form, [this] { resume(); });
  } else if (finished_ && has_result()) {
    add_result_card(form, attempt_, rivals_, finished_->status(), result_actions(*finished_));
  } else {
    add_driving_hud(form.overlay);
    if (paused_) add_pause_menu(form, attempt_, pause_entries());
    if (!has_menu()) add_driving_buttons(form);
  }
}

std::vector<Element> PlayScreen::elements(const Display& display) {
  std::vector<Element> all = MenuScreen::elements(display);
  if (has_menu() || inspector_) return all;
  // The HUD changes in every frame, and the keys drive, so no button has the focus.
  std::erase_if(all, [](const Element& element) { return element.stop < 0; });
  for (Element& element : all) element.is_focused = false;
  return all;
}

std::vector<MenuEntry> PlayScreen::pause_entries() {
  const MenuEntry resume_entry{"Resume", [this] { resume(); }};
  const MenuEntry restart_entry{"Restart", [this] { restart(); }};
  const MenuEntry settings_entry{"Settings", [this] { go(Mode::settings); }};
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

ResultActions PlayScreen::result_actions(FinishedRun& run) {
  const auto if_kept = [&](Press press) { return run.id().empty() ? Press() : std::move(press); };
  return {.put_on_the_board = run.lacks_name() ? if_kept([&run] { run.put_on_the_board(); }) : Press(),
          .again = [this] { restart(); },
          .again_key = app().input.cap_of(Action::restart, app().display.pad),
          .share = if_kept([this, id = run.id()] { app().share_run(id); }),
          .others = {{"Replay", if_kept([this, id = run.id()] { go(Mode::replay, {id}); })},
                     {"Boards", [this] { go(Mode::boards); }},
                     {"Next car", [this] { step_car(1); }},
                     {"Garage", [this] { go(Mode::garage); }},
                     {"Menu", [this] { go(Mode::title); }}}};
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
