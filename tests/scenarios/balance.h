#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "tests/scenarios/drivers.h"
#include "tests/scenarios/keyboard_pilot.h"

namespace marbles::scenarios {

struct Outcome {
  std::int64_t distance_mm = 0;
  std::int32_t ticks = 0;
  std::int32_t falls = 0;
  std::int32_t checkpoints = 0;
  std::int32_t longest_stall = 0;  ///< Ticks for which the marble was racing but hardly moved.
};

inline Outcome play_out(std::int32_t seed, const Car& car, const Driver& driver) {
  Run run(rules(), seed_number(seed), car);
  std::int32_t longest_stall = 0;
  for (std::int32_t stall = 0; !run.over();) {
    run.step(driver(run));
    stall = run.state().respawn_in == 0 && length(run.state().bodies.velocity[0]) < 0.5F ? stall + 1 : 0;
    longest_stall = std::max(longest_stall, stall);
  }
  const RunState& state = run.state();
  return {state.progress.distance_mm, state.tick, state.falls, state.checkpoint - first_raced_segment,
          longest_stall};
}

/// A way of driving, and the share of the autopilot's median distance that it should get.
struct Skill {
  std::string_view name;
  std::function<Driver(std::int32_t seed)> driver;
  double least = 0;
  double most = 1;
  std::int32_t checkpoints = 0;  ///< That it should pass.
};

inline std::vector<Skill> skills() {
  const auto always = [](const Driver& driver) { return [driver](std::int32_t) { return driver; }; };
  return {
      {"no input", always(holding({})), 0, 0.2},
      {"throttle held", always(holding(full_throttle)), 0, 0.6, 2},
      {"throttle and boost held", always(holding({0, full_axis, button::boost})), 0, 0.6, 2},
      {"autopilot without steering", always(pilot_without_steering), 0, 0.8},
      {"autopilot without boost", always(pilot_without_boost), 0, 0.9},
      {"keyboard pilot", [](std::int32_t seed) { return KeyboardPilot(Family("hands").rng(seed)); }, 0.6, 1}};
}

}  // namespace marbles::scenarios
