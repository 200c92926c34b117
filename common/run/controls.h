#pragma once

#include <algorithm>
#include <cstdint>

#include "common/run/car.h"
#include "common/run/input.h"
#include "common/run/rules.h"

namespace marbles {

/// What the controls remember from tick to tick.
struct Controls {
  /// A tick of boost burns `refill_ticks` and a tick of rest adds `tank_ticks`, so all is whole numbers.
  std::int32_t fuel = 0;
  bool boosting = false;
  bool ran_dry = false;            ///< Boost stays off until its button is let go.
  std::uint8_t held = 0;           ///< The buttons of the last tick.
  std::int32_t jump_wanted = 0;    ///< Ticks for which a press still waits for the ground.
  std::int32_t jump_possible = 0;  ///< Ticks for which the ground still counts.
};

constexpr std::int32_t full_tank(const Car& car) { return car.tank_ticks * car.refill_ticks; }

constexpr float fuel_share(const Controls& controls, const Car& car) {
  return static_cast<float>(controls.fuel) / static_cast<float>(full_tank(car));
}

/// Whether a button goes down in this tick.
constexpr bool is_pressed(std::uint8_t which, Input input, const Controls& controls) {
  return (input.buttons & ~controls.held & which) != 0;
}

/// A fall forgets all but the fuel, and which buttons are down.
constexpr Controls after_fall(const Controls& controls) {
  return {.fuel = controls.fuel, .held = controls.held};
}

struct Effort {
  Vec3 push;  ///< m/s², for the whole tick.
  Vec3 kick;  ///< m/s, at once: a jump.
};

/// Works the buttons for one tick: the tank, and the grace around a jump. Returns whether the marble jumps.
inline bool work_buttons(Controls& controls, Input input, bool supported, const Car& car,
                         const ControlTuning& tuning) {
  const bool jump_pressed = is_pressed(button::jump, input, controls);
  controls.held = input.buttons;

  const bool boost_wanted = (input.buttons & button::boost) != 0;
  controls.ran_dry = boost_wanted && (controls.ran_dry || controls.fuel < car.refill_ticks);
  controls.boosting = boost_wanted && !controls.ran_dry;
  controls.fuel = controls.boosting ? controls.fuel - car.refill_ticks
                                    : std::min(controls.fuel + car.tank_ticks, full_tank(car));

  controls.jump_wanted = jump_pressed ? tuning.jump_grace_ticks : std::max(controls.jump_wanted - 1, 0);
  controls.jump_possible = supported ? tuning.jump_grace_ticks : std::max(controls.jump_possible - 1, 0);
  if (controls.jump_wanted == 0 || controls.jump_possible == 0) return false;
  controls.jump_wanted = 0;
  controls.jump_possible = 0;
  return true;
}

}  // namespace marbles
