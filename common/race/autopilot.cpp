#include "common/race/autopilot.h"

#include <algorithm>

#include "common/race/speed_plan.h"
#include "common/random/rng.h"

namespace marbles {
namespace {

/// Pure pursuit, in yaw only: the sideways push that bends the marble's path through a point on the
/// centreline ahead. Aiming in pitch too would press it into climbs and lift it off descents.
float pursue(const Pilot& pilot, const Run& run, const Footing& footing, float speed) {
  constexpr float nearest = 0.8F;  // Metres.
  const float reach = std::max(speed * pilot.look_ahead, nearest);
  const std::int64_t target_mm = run.state().progress.place_mm + static_cast<std::int64_t>(reach * 1000);
  const Vec3 target = run.course().station_at(target_mm, run.state().bodies.origin).position;

  const Vec3 right = right_of(footing.rail);
  const float seconds = reach / std::max(speed, nearest / pilot.look_ahead);
  const float miss = dot(target - run.position(), right) - dot(footing.velocity, right) * seconds;
  return 2 * miss / (seconds * seconds) * (7.F / 5);
}

bool wants_boost(const Pilot& pilot, const Run& run, float spare_speed) {
  constexpr float worth_starting = 1.5F;  // m/s below the safe speed.
  constexpr float worth_holding = 0.3F;
  const Controls& controls = run.state().controls;
  if (controls.boosting) return spare_speed > worth_holding;
  return !controls.ran_dry && spare_speed > worth_starting &&
         fuel_share(controls, run.car()) > pilot.boost_reserve;
}

}  // namespace

Pilot pilot_number(std::uint32_t number) {
  Pilot pilot;
  if (number == 0) return pilot;
  Rng rng = Family("pilot").rng(number);
  pilot.bravery *= rng.real(0.85F, 1.05F);
  pilot.look_ahead *= rng.real(0.8F, 1.4F);
  pilot.brake_share *= rng.real(0.7F, 1.1F);
  pilot.boost_reserve = rng.real(0.1F, 0.9F);
  return pilot;
}

Input autopilot(const Pilot& pilot, const Run& run) {
  constexpr float throttle_gain = 3;  // Full throttle or brake at a third of a m/s from the safe speed.
  const Footing footing = run.footing();
  const float speed = dot(footing.velocity, forward_of(footing.rail));
  const float spare_speed = safe_speed(pilot, run) - speed;
  return {.steer = to_axis(pursue(pilot, run, footing, speed) / run.car().steering),
          .throttle = to_axis(spare_speed * throttle_gain),
          .buttons = wants_boost(pilot, run, spare_speed) ? button::boost : std::uint8_t{0}};
}

}  // namespace marbles
