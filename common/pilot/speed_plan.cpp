#include "common/pilot/speed_plan.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace marbles {
namespace {

constexpr std::int64_t horizon_mm = 25'000;
constexpr float rolling_share = 5.F / 7;

/// The squared speed at which a marble stays in a turn. Crossing the trough, it meets the outer wall with a
/// sideways speed that grows with speed² × curvature, less what steering takes off.
float turn_limit(float curvature, float steering) {
  constexpr float wall_hold = 9;     // m/s².
  constexpr float tight_bonus = 14;  // m²/s². In a tight turn the wall is met before the drift builds up.
  return tight_bonus + (wall_hold + rolling_share * steering) / std::abs(curvature);
}

/// The squared speed at which a crest lifts the marble only a little.
float crest_limit(float bend, float gravity) {
  constexpr float tolerated_lift = 1.6F;
  return tolerated_lift * gravity / -bend;
}

/// The highest squared speed on a span.
float limit_on(const Span& span, const Viewpoint& view, const ZoneEffect& zone) {
  constexpr float into_hole = 6.5F;  // m/s.
  const PhysicsTuning& physics = view.rules.physics;
  float limit = physics.terminal_speed * physics.terminal_speed;
  if (span.curvature != 0) limit = turn_limit(span.curvature, view.car.steering * zone.grip);
  if (span.hole) limit = into_hole * into_hole;
  // A set-piece's crest is meant to be flown, and has its run-out.
  const float bend = span.height.bend(span.length / 2);
  if (bend < 0 && !span.airborne && span.zone == Zone::none)
    limit = std::min(limit, std::max(crest_limit(bend, physics.gravity), 64.F));
  return limit;
}

/// How hard the marble can slow down on a span, in m/s². Negative where it cannot help speeding up.
float braking_on(const Span& span, const Viewpoint& view, const ZoneEffect& zone, float share) {
  const bool flies = span.airborne || span.last == Ending::bare || span.height.bend(span.length / 2) < -0.15F;
  const float gravity = view.rules.physics.gravity;
  const float brakes = flies ? 0 : view.car.braking * zone.grip * share;
  return span.airborne
             ? 0
             : rolling_share * (brakes + gravity * (span.height.grade(span.length / 2) - zone.lean));
}

}  // namespace

float holding_speed(const Span& span, const Viewpoint& view) {
  const ZoneEffect& zone = view.rules.zones[static_cast<std::size_t>(span.zone)];
  return std::sqrt(turn_limit(span.curvature, view.car.steering * zone.grip));
}

[[gnu::flatten]] float safe_speed(const Pilot& pilot, const Viewpoint& view) {
  const LinePlace place = view.place;
  float allowed = view.rules.physics.terminal_speed * view.rules.physics.terminal_speed;
  float regained = 0;  // The squared speed that braking sheds from here to the span.
  std::ignore =
      view.course.all_spans(place.mm, place.mm + horizon_mm, [&](const Span& span, const Segment& segment) {
        // Nothing past a gap is worth falling short for: its catch has the room to brake.
        // Nor does anything matter that there is room to stop for.
        if (span.airborne || regained >= allowed) return false;
        const ZoneEffect& zone = view.rules.zones[static_cast<std::size_t>(span.zone)];
        allowed = std::min(allowed, limit_on(span, view, zone) * pilot.bravery * pilot.bravery + regained);
        const bool among_pins =
            span.start.flare == 1 && span.zone == Zone::none && !segment.terrain.solids().pins.empty();
        if (among_pins) allowed = std::min(allowed, pilot.pin_speed * pilot.pin_speed + regained);
        const float metres = static_cast<float>(span.end_mm - std::max(span.start_mm, place.mm)) / 1000;
        regained += 2 * std::max(braking_on(span, view, zone, pilot.brake_share), 0.F) * metres;
        return true;
      });
  return std::sqrt(allowed);
}

}  // namespace marbles
