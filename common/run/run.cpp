#include "common/run/run.h"

#include <algorithm>
#include <cassert>

#include "common/random/hasher.h"
#include "common/run/propulsion.h"

namespace marbles {

std::int32_t bonus_ticks(const Segment& segment, const ClockTuning& tuning) {
  const std::int64_t pace = tuning.first_pace + tuning.pace_per_km * segment.start_mm() / 1'000'000;
  return static_cast<std::int32_t>((segment.end_mm() - segment.start_mm()) * ticks_per_second / pace);
}

Run::Run(const Rules& rules, Course course, const Car& car)
    : rules_(&rules), car_(&car), course_(std::move(course)) {
  assert(course_.first_index() == 0);
  state_.clock_ticks = rules.clock.start_ticks;
  state_.controls.fuel = full_tank(car);
  state_.bodies.origin = start_pose.cell;
  state_.bodies.add(grid_slot(0, 1, rules.physics.marble_radius), car.material);
  update_live_segments();
}

void Run::step(Input input) {
  assert(!over() && is_valid(input));
  ++state_.tick;
  --state_.clock_ticks;
  if (state_.respawn_in > 0) {
    await_respawn(input);
  } else {
    race(input);
  }
}

void Run::race(Input input) {
  Bodies& bodies = state_.bodies;
  const bool gave_up = is_pressed(button::back, input, state_.controls);
  propel(bodies, 0, {*car_, state_.controls, input, course_.station_at(state_.progress.place, bodies.origin)},
         *rules_);
  solver_.step(bodies, live_, rules_->physics);

  const MarblePlace marble{bodies.origin, position(), bodies.touch[0].on_line};
  advance(state_.progress, marble, course_, rules_->progress);
  if (gave_up || has_fallen(state_.progress, marble, course_, rules_->progress)) {
    ++state_.falls;
    state_.respawn_in = rules_->progress.respawn_ticks;
    state_.controls = after_fall(state_.controls);
    bodies.push.set(0, {});
  }
  pass_checkpoints();
}

void Run::await_respawn(Input input) {
  state_.controls.held = input.buttons;
  if (--state_.respawn_in > 0) {
    // The marble tumbles on for the eye's sake. Nothing that it touches counts.
    solver_.step(state_.bodies, live_, rules_->physics);
    return;
  }
  const LinePlace place{course_.segment(state_.checkpoint).start_mm()};
  set_rolling(state_.bodies, 0, course_.station_at(place, state_.bodies.origin), *rules_);
  state_.progress = {state_.progress.distance_mm, place, 0};
}

void Run::pass_checkpoints() {
  while (state_.progress.distance_mm >= course_.segment(state_.checkpoint).end_mm()) {
    const Segment& entered = course_.segment(++state_.checkpoint);
    state_.clock_ticks += bonus_ticks(entered, rules_->clock);
    state_.bodies.move_origin(entered.origin());
    update_live_segments();
  }
}

void Run::update_live_segments() {
  const std::int32_t last = state_.checkpoint + rules_->progress.segments_ahead;
  course_.extend_to(last);
  live_.clear();
  for (std::int32_t index = first_live_segment(); index <= last; ++index) {
    live_.push_back(&course_.segment(index).terrain);
  }
}

std::int32_t Run::first_live_segment() const {
  return std::max(state_.checkpoint - rules_->progress.segments_behind, 0);
}

std::uint64_t Run::state_hash() const {
  // The bindings stop compiling when a field is added, so none can be left out by accident.
  const auto& [tick, clock_ticks, checkpoint, falls, respawn_in, progress, controls, bodies] = state_;
  const auto& [distance_mm, place, adrift_ticks] = progress;
  const auto& [fuel, boosting, ran_dry, held, jump_wanted, jump_possible] = controls;
  const auto& [origin, position, velocity, spin, push, material, touch] = bodies;
  const auto& [supported, carried, on_line] = touch[0];
  const LinePlace touched = on_line.value_or(LinePlace{});
  return Hasher()
      .add(tick, clock_ticks, checkpoint, falls, respawn_in)
      .add(distance_mm, place.mm, place.on_branch, adrift_ticks)
      .add(fuel, boosting, ran_dry, held, jump_wanted, jump_possible)
      .add(origin.x, origin.level, origin.z, position[0], velocity[0], spin[0], push[0])
      .add(supported, on_line.has_value(), touched.mm, touched.on_branch)
      .value();
}

}  // namespace marbles
