#include "client/view/chase_camera.h"

#include <algorithm>
#include <cmath>

#include "client/view/sight.h"
#include "common/physics/response.h"

namespace marbles::client {
namespace {

struct ChaseTuning {
  float road_share = 0.5F;  ///< How far the view turns from the marble to the road ahead.
  float crane_road_share = 0.62F;
  float widest_turn = 0.31F;  ///< The most that it does, as a share of the field of view.
  float widest_lag = 0.34F;   ///< The same, with what easing adds. So the marble never nears the edge.
  float easing = 0.14F;       ///< Share of the way to the goal in one tick.
  float slow_view = 0.98F;    ///< Radians.
  float view_per_speed = 0.018F;
  float widest_view = 1.4F;  ///< To which a crane's opens, to take in a turn.
  float fastest_speed = 13;
  float bank = 0.006F;  ///< Radians for each m/s² of turning.
  float steepest_bank = 0.13F;
  float eye_radius = 0.25F;  ///< Metres that the eye keeps from solids.
};

constexpr ChaseTuning tuning;

Vec3 direction_to(Vec3 point, Vec3 eye) { return normalized(point - eye + Vec3{1e-4F, 0, 0}); }

/// Into a turn, and with the wind.
float roll_for(const Viewpoint& marble, const ZoneEffect& zone, float speed) {
  const float curvature = dot(marble.station(2).heading, right_of(marble.station(-1).heading)) / 3;
  return bounded((curvature * speed * speed + zone.side_push / 2) * tuning.bank, -tuning.steepest_bank,
                 tuning.steepest_bank);
}

Camera goal(const Viewpoint& marble, const Framing& framing, Vec3 eye) {
  const ZoneEffect& zone =
      marble.rules.zones.at(framing.steady ? 0 : static_cast<std::size_t>(marble.station().zone));
  const bool is_lifted = framing.crane > 0;
  const float ahead = is_lifted ? metres_in_sight(marble) : framing.ahead;
  const Vec3 to_marble = direction_to(marble.position, eye);
  // Where gravity leans forwards, so does the view.
  const Vec3 to_road = direction_to(marble.station(ahead).position + world_up * (0.6F - 6 * zone.lean), eye);
  const float speed =
      framing.steady ? tuning.fastest_speed / 2 : std::min(length(marble.velocity), tuning.fastest_speed);
  float field_of_view = tuning.slow_view + tuning.view_per_speed * speed;
  if (is_lifted && !framing.steady)
    field_of_view = bounded(length(to_road - to_marble) + 0.5F, field_of_view, tuning.widest_view);
  const float road_share = is_lifted ? tuning.crane_road_share : tuning.road_share;
  const float bank = is_lifted ? 0.5F : 1;  // From high up, a full bank would rock the whole world.
  const Vec3 view =
      to_marble + limited((to_road - to_marble) * road_share, tuning.widest_turn * field_of_view);
  return {eye, eye + view * 3, field_of_view,
          framing.steady || framing.behind < 0 ? 0 : roll_for(marble, zone, speed) * bank};
}

/// It pans with the marble, but holds back towards the middle of the stretch.
Camera goal(const Viewpoint& marble, const Vantage& vantage) {
  const Vec3 shift = metres_from(marble.origin, vantage.origin);
  return {vantage.eye + shift, mix(vantage.middle + shift, marble.position, 0.55F), tuning.slow_view};
}

/// Easing can cut a corner. The eye is then pushed out of solids as a large marble would be.
Vec3 clear_of_solids(Vec3 eye, const Landscape& landscape) {
  for (std::int32_t pass = 0; pass < 3; ++pass)
    eye += way_out(landscape.contacts_at(eye, tuning.eye_radius).all(), {.marble_radius = tuning.eye_radius});
  return eye;
}

}  // namespace

ChaseCamera::ChaseCamera(const Viewpoint& marble, const Framing& framing)
    : framing_(framing),
      origin_(marble.origin),
      anchor_(anchor_of(marble)),
      stride_(framing.vantage ? Vec3{} : marble.velocity * seconds_per_tick) {
  approach(marble, 1);
}

Vec3 ChaseCamera::anchor_of(const Viewpoint& marble) const {
  return framing_.vantage ? metres_from(marble.origin, framing_.vantage->origin) : marble.station().position;
}

void ChaseCamera::follow(const Viewpoint& marble) {
  constexpr float longest_stride = 0.6F;  // Metres a tick. More means that the marble skipped some track.
  const Vec3 anchor = anchor_of(marble);
  const Vec3 stride = anchor - (anchor_ + metres_from(marble.origin, origin_));
  // A marble's station also jumps a little in a corner or on landing. What is uneven is left to the easing.
  stride_ = mix(stride_, limited(stride, longest_stride), 0.25F);
  const Vec3 skipped = stride - stride_;
  relative_.eye -= skipped;
  relative_.target -= skipped;
  origin_ = marble.origin;
  anchor_ = anchor;
  approach(marble, tuning.easing);
}

void ChaseCamera::approach(const Viewpoint& marble, float share) {
  const Landscape landscape = landscape_around(marble);
  const auto moving_eye = [&] {
    return framing_.crane > 0 ? crane_.follow(marble, framing_, landscape) : eye_on_rail(marble, framing_);
  };
  const Camera wanted =
      framing_.vantage ? goal(marble, *framing_.vantage) : goal(marble, framing_, moving_eye());
  relative_ = between(
      relative_, {wanted.eye - anchor_, wanted.target - anchor_, wanted.field_of_view, wanted.roll}, share);

  const Vec3 eye = clear_of_solids(anchor_ + relative_.eye, landscape);
  const Vec3 to_marble = direction_to(marble.position, eye);
  const Vec3 view = to_marble + limited(direction_to(anchor_ + relative_.target, eye) - to_marble,
                                        tuning.widest_lag * relative_.field_of_view);
  const float depth = std::max(length(relative_.target - relative_.eye), 3.F);
  // The shake dies away as it swings, and turns the view without moving the eye.
  shake_ = std::max(shake_ - 0.06F, 0.F);
  camera_ = {eye, eye + view * depth + world_up * (0.05F * shake_ * std::sin(shake_ * 22)),
             relative_.field_of_view, relative_.roll};
}

}  // namespace marbles::client
