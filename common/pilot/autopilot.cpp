#include "common/pilot/autopilot.h"

#include "common/pilot/foresight.h"
#include "common/pilot/speed_plan.h"
#include "common/pilot/steering.h"
#include "common/random/rng.h"

namespace marbles {
namespace {

bool wants_boost(const Pilot& pilot, const Controls& controls, const Car& car, float spare_speed) {
  constexpr float worth_starting = 3.5F;  // m/s below the safe speed.
  constexpr float worth_holding = 2;

  if (controls.boosting) return spare_speed > worth_holding;
  return !controls.ran_dry && spare_speed > worth_starting && fuel_share(controls, car) > pilot.boost_reserve;
}

}  // namespace

Pilot pilot_number(std::uint32_t number) {
  Pilot pilot;
  if (number == 0) return pilot;
  Rng rng = Family("pilot").rng(number);
  pilot.bravery *= rng.real(0.85F, 1.02F);
  pilot.look_ahead *= rng.real(0.8F, 1.4F);
  pilot.brake_share *= rng.real(0.6F, 1);
  pilot.boost_reserve = rng.real(0.1F, 0.9F);
  return pilot;
}

Input autopilot(const Pilot& pilot, const Viewpoint& view, const Controls& controls) {
  const Pursuit<float> pursuit{view.position, view.velocity, view.station(), pilot.look_ahead};
  const float spare_speed = safe_speed(pilot, view) - pursuit.speed;
  const float lane = lane_through_pins(view).value_or(0);
  Input input{.steer = to_axis(
                  pursuit.steer(view.station(pursuit.reach()).position, {lane, lane}, view.car.steering)),
              .throttle = to_axis(throttle_for(spare_speed))};
  if (wants_boost(pilot, controls, view.car, spare_speed)) input.buttons |= button::boost;
  if (must_jump(view, pursuit.speed, pilot.jump_lead)) input.buttons |= button::jump;
  return input;
}

}  // namespace marbles
