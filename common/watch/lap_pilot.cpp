#include "common/watch/lap_pilot.h"

#include <algorithm>
#include <cmath>

#include "common/pilot/speed_plan.h"

namespace marbles {
namespace {

struct LapTuning {
  std::int64_t horizon_mm = 20'000;
  float slowest = 2.5F;  ///< m/s. It asks for no less, whatever is ahead.
  float brake_share = 0.75F;
  float crest_lift = 1;     ///< The share of its weight that a crest may take off a marble.
  float open_turn = 0.8F;   ///< The share of its steering on which it counts where a turn has no outer wall.
  float into_hole = 4;      ///< m/s.
  float over_hole = 5.5F;   ///< m/s.
  float take_off = 0.55F;   ///< Metres before the middle of a hole, at the latest.
  float jump_lead = 0.12F;  ///< Seconds. It covers the time from one look around to the next.
};

constexpr LapTuning lap_tuning;
constexpr float rolling_share = 5.F / 7;

constexpr float squared(float value) { return value * value; }

/// Whether a marble is to fall through the hole of a span, and not to jump it.
bool falls_through(const LoopTrack& track, const Span& span, bool takes_short_cuts) {
  const std::int64_t hole_mm = distance_at(span, span.hole.value_or(0)) - track.lap_start_mm(span.start_mm);
  const auto drop = std::ranges::find(track.drops, hole_mm, &Drop::hole_mm);
  return drop == track.drops.end() || !drop->is_on_ring || (takes_short_cuts && drop->landing_mm > hole_mm);
}

/// Calls `visit` with each span ahead, on the way that the pilot means to take.
template <typename Visit>
void for_each_ahead(const Viewpoint& view, std::int64_t ahead_mm, Visit visit) {
  for (LinePlace place = view.place; place.mm < view.place.mm + ahead_mm;) {
    const Span& span = span_at(view.course.segment_at(place.mm).rail_at(place), place.mm);
    visit(span);
    place.mm = std::max(span.end_mm, place.mm) + 1;
  }
}

/// The highest squared speed on a span.
float limit_on_loop(const LoopTrack& track, const Span& span, const Viewpoint& view, bool takes_short_cuts) {
  const PhysicsTuning& physics = view.rules.physics;
  if (span.hole)
    return squared(falls_through(track, span, takes_short_cuts) ? lap_tuning.into_hole
                                                                : lap_tuning.over_hole);
  float limit = squared(span.curvature != 0 ? holding_speed(span, view) : physics.terminal_speed);
  if (span.curvature != 0 && track.is_in_junction(span))
    limit = rolling_share * view.car.steering * lap_tuning.open_turn / std::abs(span.curvature);
  for (const float along : {0.F, span.length}) {
    if (const float bend = span.height.bend(along); bend < 0)
      limit = smaller(
          limit, lap_tuning.crest_lift * physics.gravity * (1 + squared(span.height.grade(along))) / -bend);
  }
  return limit;
}

/// Unlike `safe_speed`, it allows for the speed that a marble gains on a descent with its brakes on.
float loop_speed(const LoopTrack& track, const Viewpoint& view, const Racer& racer) {
  const float gravity = view.rules.physics.gravity;
  float allowed = squared(view.rules.physics.terminal_speed);
  float regained = 0;
  for_each_ahead(view, lap_tuning.horizon_mm, [&](const Span& span) {
    const float limit = limit_on_loop(track, span, view, racer.takes_branch);
    allowed = smaller(allowed, limit * squared(racer.temperament.pilot.bravery) + regained);
    const float metres = static_cast<float>(span.end_mm - std::max(span.start_mm, view.place.mm)) / 1000;
    const float slope = forward_of(station_at(span, span.length / 2)).y;
    const float fan =
        span.zone == Zone::boost ? view.rules.zones[static_cast<std::size_t>(span.zone)].push : 0;
    regained +=
        2 * rolling_share * (view.car.braking * lap_tuning.brake_share + gravity * slope - fan) * metres;
    allowed = smaller(allowed, limit + regained);
  });
  return std::sqrt(larger(allowed, squared(lap_tuning.slowest)));
}

}  // namespace

bool takes_branches(const LoopTrack& track, const Racer& racer) {
  return (track.lap_start_mm(racer.progress.place.mm) / track.lap_mm() + racer.grid) % 2 == 0;
}

Intent look_around_loop(const LoopTrack& track, const Pack& pack, std::size_t slot) {
  constexpr std::int64_t run_up_mm = 4000;
  const Racer& racer = pack.racers[slot];
  const Viewpoint view = viewpoint_of(pack, slot);
  Intent intent = look_around(pack, slot);
  const float speed = dot(view.velocity, forward_of(view.station()));
  const float safe = loop_speed(track, view, racer);
  for_each_ahead(view, run_up_mm, [&](const Span& span) {
    if (span.curvature != 0 && track.is_in_junction(span)) intent.corridor = {};
    if (!span.hole || falls_through(track, span, racer.takes_branch)) return;
    // It must not slow down behind another, or it would fall short.
    const float to_hole = static_cast<float>(distance_at(span, *span.hole) - view.place.mm) / 1000;
    intent.speed = larger(intent.speed, lap_tuning.into_hole);
    intent.coast = false;
    intent.jump = to_hole > 0 && to_hole < lap_tuning.take_off + speed * lap_tuning.jump_lead;
  });
  intent.speed = smaller(intent.speed, safe);
  intent.boost = intent.boost && safe > speed + 1;
  return intent;
}

}  // namespace marbles
