#pragma once

#include <cstdint>

#include "common/kit/span.h"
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

/// A marble as the controls see it.
struct Footing {
  Station rail;  ///< The station last reached, which gives the axes their directions.
  Vec3 velocity;
  bool supported = false;
  float grip = 1;  ///< Scales what the controls can do on the ground.
};

struct Effort {
  Vec3 push;  ///< m/s², for the whole tick.
  Vec3 kick;  ///< m/s, at once: a jump.
};

/// Turns one tick's input into forces. No pilot has another way to move a marble.
Effort drive(Controls& controls, Input input, const Footing& footing, const Car& car,
             const ControlTuning& tuning);

}  // namespace marbles
