#include "common/pilot/autopilot.h"

#include <algorithm>

#include "common/pilot/foresight.h"
#include "common/pilot/speed_plan.h"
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

std::int8_t pursue(const Pilot& pilot, const Viewpoint& view, const Station& station, Corridor corridor) {
  constexpr float nearest = 0.8F;  // Metres.
  const float speed = dot(view.velocity, forward_of(station));
  const float reach = std::max(speed * pilot.look_ahead, nearest);
  const Vec3 right = right_of(station);
  const float seconds = pilot.look_ahead;
  const float lane = bounded(dot(view.position - station.position, right), corridor.left, corridor.right);
  const float miss =
      dot(view.station(reach).position - view.position, right) + lane - dot(view.velocity, right) * seconds;
  return to_axis(2 * miss / (seconds * seconds) * (7.F / 5) / view.car.steering);
}

std::int8_t throttle_for(float spare_speed) {
  constexpr float gain = 3;  // Full throttle or brake at a third of a m/s from the wanted speed.
  return to_axis(spare_speed * gain);
}

Input autopilot(const Pilot& pilot, const Viewpoint& view, const Controls& controls) {
  const Station station = view.station();
  const float speed = dot(view.velocity, forward_of(station));
  const float spare_speed = safe_speed(pilot, view) - speed;
  const float lane = lane_through_pins(view).value_or(0);
  Input input{.steer = pursue(pilot, view, station, {lane, lane}), .throttle = throttle_for(spare_speed)};
  if (wants_boost(pilot, controls, view.car, spare_speed)) input.buttons |= button::boost;
  if (must_jump(view, speed, pilot.jump_lead)) input.buttons |= button::jump;
  return input;
}

}  // namespace marbles
