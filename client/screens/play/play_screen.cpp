#include "client/screens/play/play_screen.h"

#include <iterator>
#include <map>
#include <utility>

#include "client/meshes/dressing.h"
#include "client/screens/router.h"
#include "client/view/driving_cameras.h"

namespace marbles::client {
namespace {

Starts starts_at(const Destination& place) {
  return Starts({place.edition->rules, place.seed, place.chosen_car(), place.goal});
}

std::optional<Action> action_taught_by(Lesson lesson) {
  static const std::map<Lesson, Action> actions{{Lesson::throttle, Action::forward},
                                                {Lesson::steer, Action::left},
                                                {Lesson::brake, Action::brake},
                                                {Lesson::boost, Action::boost},
                                                {Lesson::jump, Action::jump}};
  return actions.contains(lesson) ? std::optional(actions.at(lesson)) : std::nullopt;
}

}  // namespace

PlayScreen::PlayScreen(App& app, const Destination& destination, std::vector<SharedRun> ghosts)
    : MenuScreen(app, destination, ""),
      tour_stage_(tour_stage_of(destination.category())),
      starts_(starts_at(destination)),
      attempt_(new_attempt(settings().taught && !destination.goal.is_stage())),
      rivals_(app, std::move(ghosts)),
      tutorial_(settings()) {
  app.input.leave_menu();
  set_up_attempt();
}

Attempt PlayScreen::new_attempt(bool counts_down) const {
  using enum Attempt::Phase;
  if (destination().racers > 1 || destination().laps > 0) return {race_at(app(), destination()), countdown};
  return {LoneRun(starts_.chosen(), destination().seed, settings().reduced_motion),
          counts_down ? countdown : ready};
}

void PlayScreen::set_up_attempt() {
  camera_ = driving_cameras.front().id;
  follow_camera_setting();
  if (attempt_.pack() == nullptr) tutorial_.restart(attempt_.run());
  pack_tags_ = {};
  start_models_.clear();
  for (const ShownModel& model : attempt_.scene().models) start_models_.push_back(model.key);
}

void PlayScreen::take_over(const VerifiedRun& run, std::int32_t tick) {
  starts_.learn(run.inputs, run.splits_ms);
  starts_.choose(run.inputs, tick);
  chooses_start_ = true;
  restart();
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
  follow_camera_setting();
  if (!inspector_ && !has_menu()) {
    attempt_.advance(frame, [this] {
      const Input input = app().input.next_input();
      if (attempt_.pack() == nullptr && !attempt_.seconds_to_start())
        tutorial_.observe(attempt_.run(), input);
      return input;
    });
    if (is_finished()) {
      deaf_for_ = std::chrono::milliseconds(700);
      ignores_repeats_ = true;
      focus_on(0);
    }
  }
  if (attempt_.pack() == nullptr) follow_lone_run();
}

void PlayScreen::follow_lone_run() {
  // Not before now, since the screen that this one replaces may have had a run to keep.
  if (!rivals_.are_lined_up()) rivals_.line_up(destination(), attempt_.first_tick());
  rivals_.keep_pace(attempt_);
  if (const SharedRun& best = rivals_.best_run(); std::exchange(learned_best_, best) != best && best)
    starts_.learn(best->inputs, best->splits_ms);
  const bool needs_lesson =
      tour_stage_ != nullptr && counted_finishes_ && progress_.medals_on(*tour_stage_) == 0;
  tutorial_.insist_on(needs_lesson ? action_taught_by(tour_stage_->lesson) : std::nullopt);
  if (is_driving() && !attempt_.is_partial()) chooses_start_ = false;
  if (finished_) finished_->advance();
  if (is_finished() && !finished_) {
    finish();
    if (attempt_.run().finished())
      fanfare_ = report_on(attempt_, rivals_).is_medal_new ? Cue::milestone : Cue::checkpoint;
  }
  if (wants_next_ && counted_finishes_ == finishes_) {
    wants_next_ = false;
    leave_for(progress_.after(destination()));
  }
}

Task<> PlayScreen::read_runs() {
  if (!destination().goal.is_stage()) co_return;
  const std::int32_t asked_after = finishes_;
  Task reading = app().runs.stage_bests();
  const std::vector<StageBest> bests = co_await reading;
  progress_ = StageProgress(bests);
  counted_finishes_ = asked_after;
}

void PlayScreen::follow_camera_setting() {
  if (std::exchange(camera_, settings().camera) == settings().camera) return;
  Framing framing = driving_camera(camera_).framing;
  framing.steady = settings().reduced_motion;
  attempt_.frame(framing);
}

void PlayScreen::pause() {
  paused_ = ignores_repeats_ = true;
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

void PlayScreen::resume() {
  paused_ = false;
  inspector_.reset();
  app().input.leave_menu();
}

void PlayScreen::finish() {
  if (attempt_.pack() != nullptr || finished_) return;
  attempt_.retire();
  paused_ = false;
  ignores_repeats_ = true;
  focus_on(0);
  starts_.learn(attempt_.lone().recording.inputs(), attempt_.run().state().splits_ms);
  finished_.emplace(app(), attempt_, destination().category());
  if (!attempt_.run().finished()) return;
  ++finishes_;
  read_runs_again();
}

void PlayScreen::restart() {
  finish();
  if (const WatchedRace* pack = attempt_.pack()) record_lap_ms_ = pack->lap_timer().best_ms(record_lap_ms_);
  attempt_ = new_attempt(/*counts_down=*/false);
  set_up_attempt();
  if (attempt_.pack() == nullptr) rivals_.line_up(destination(), attempt_.first_tick());
  finished_.reset();
  wants_next_ = false;
  deaf_for_ = {};
  resume();
}

void PlayScreen::step_car(std::int32_t step) {
  const std::vector<Car>& cars = destination().edition->rules.cars;
  const auto chosen = static_cast<std::size_t>(&destination().chosen_car() - cars.data());
  finish();
  choose_car(cars[stepped_index(chosen, cars.size(), step)].id);
  starts_ = starts_at(destination());
  chooses_start_ = false;
  restart();
}

void PlayScreen::step_start(std::int32_t step) {
  starts_.step(step);
  restart();
}

void PlayScreen::step_camera() {
  const DrivingCamera& next = camera_beside(settings().camera, 1);
  settings().camera = next.id;
  if (!paused_) app().notices.tell(std::string("Camera: ") + next.name);
}

void PlayScreen::practise_from(std::size_t checkpoint) {
  finish();
  starts_.choose(checkpoint);
  chooses_start_ = checkpoint > 0;
  restart();
}

/// A stage may have been opened by a link. Back from the Tour must lead to the title even so, and not here.
void PlayScreen::leave_for(const Destination& next) {
  if (next.mode == Mode::tour) app().go({Mode::title});
  app().go(next);
}

void PlayScreen::go_to_garage() {
  const Destination& here = destination();
  const Destination garage{
      .mode = Mode::garage, .seed = here.seed, .car = here.car, .edition = here.edition, .goal = here.goal};
  app().show(garage, garage_screen(app(), garage, {here, rivals_.invited()}));
}

}  // namespace marbles::client
