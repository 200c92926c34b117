#include "common/run/controls.h"

#include <algorithm>

namespace marbles {
namespace {

/// A push that fades as `speed` nears `limit`, but never turns against it: momentum is the driver's to keep.
float push_towards(float limit, float speed, float most, const ControlTuning& tuning) {
  return std::clamp((limit - speed) * tuning.limiter_gain, 0.F, most);
}

void update_tank(Controls& controls, bool wanted, const Car& car) {
  controls.ran_dry = wanted && (controls.ran_dry || controls.fuel < car.refill_ticks);
  controls.boosting = wanted && !controls.ran_dry;
  controls.fuel = controls.boosting ? controls.fuel - car.refill_ticks
                                    : std::min(controls.fuel + car.tank_ticks, full_tank(car));
}

bool update_jump(Controls& controls, bool pressed, bool supported, const ControlTuning& tuning) {
  controls.jump_wanted = pressed ? tuning.jump_grace_ticks : std::max(controls.jump_wanted - 1, 0);
  controls.jump_possible = supported ? tuning.jump_grace_ticks : std::max(controls.jump_possible - 1, 0);
  if (controls.jump_wanted == 0 || controls.jump_possible == 0) return false;
  controls.jump_wanted = 0;
  controls.jump_possible = 0;
  return true;
}

}  // namespace

Effort drive(Controls& controls, Input input, const Footing& footing, const Car& car,
             const ControlTuning& tuning) {
  const bool jump_pressed = is_pressed(button::jump, input, controls);
  controls.held = input.buttons;
  update_tank(controls, (input.buttons & button::boost) != 0, car);

  // In the air the slope of the track below means nothing.
  const Vec3 forward = footing.supported ? forward_of(footing.rail) : at_height(footing.rail.heading, 0);
  const float speed = dot(footing.velocity, forward);
  const auto grip = [&](float on_ground) {
    return footing.supported ? on_ground * footing.grip : std::min(on_ground, car.air_control);
  };

  const float throttle = from_axis(input.throttle);
  float thrust = throttle >= 0
                     ? push_towards(car.top_speed, speed, throttle * grip(car.acceleration), tuning)
                     : -push_towards(tuning.reverse_speed, -speed, -throttle * grip(car.braking), tuning);
  if (controls.boosting) thrust += push_towards(car.boost_speed, speed, car.boost_acceleration, tuning);

  Effort effort{forward * thrust + right_of(footing.rail) * (from_axis(input.steer) * grip(car.steering)),
                {}};
  if (update_jump(controls, jump_pressed, footing.supported, tuning)) {
    // A jump tops the upward speed up and never adds to it, so a bounce cannot be stacked into a launch.
    const Vec3 up = cross(right_of(footing.rail), forward);
    effort.kick = up * std::max(car.jump_speed - dot(footing.velocity, up), 0.F);
  }
  return effort;
}

}  // namespace marbles
