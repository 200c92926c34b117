#include "common/race/speed_plan.h"

#include <algorithm>
#include <cmath>

namespace marbles {
namespace {

constexpr std::int64_t horizon_mm = 25'000;
constexpr float rolling_share = 5.F / 7;

/// The squared speed at which a marble stays in a turn. Crossing the trough, it meets the outer wall with a
/// sideways speed that grows with speed² × curvature, less what steering takes off.
float turn_limit(float curvature, const Car& car) {
  constexpr float wall_hold = 9;     // m/s².
  constexpr float tight_bonus = 14;  // m²/s². In a tight turn the wall is met before the drift builds up.
  return tight_bonus + (wall_hold + rolling_share * car.steering) / std::abs(curvature);
}

/// The squared speed at which a crest lifts the marble only a little.
float crest_limit(float bend, float gravity) {
  constexpr float tolerated_lift = 1.6F;
  return tolerated_lift * gravity / -bend;
}

}  // namespace

float safe_speed(const Pilot& pilot, const Run& run) {
  const PhysicsTuning& physics = run.rules().physics;
  const std::int64_t place_mm = run.state().progress.place_mm;
  const float braking = rolling_share * run.car().braking * pilot.brake_share;

  float allowed = physics.terminal_speed * physics.terminal_speed;
  float regained = 0;  // The squared speed that braking sheds from here to the span.
  run.course().for_each_span(place_mm, place_mm + horizon_mm, [&](const Span& span, const Terrain&) {
    const auto limit = [&](float squared) {
      allowed = std::min(allowed, squared * pilot.bravery * pilot.bravery + regained);
    };
    if (span.curvature != 0) limit(turn_limit(span.curvature, run.car()));
    if (const float bend = span.height.bend(span.length / 2); bend < 0)
      limit(crest_limit(bend, physics.gravity));

    const float metres = static_cast<float>(span.end_mm - std::max(span.start_mm, place_mm)) / 1000;
    const float slope = rolling_share * physics.gravity * span.height.grade(span.length / 2);
    regained += 2 * std::max(braking + slope, 0.F) * metres;
  });
  return std::sqrt(allowed);
}

}  // namespace marbles
