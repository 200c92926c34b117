#include "common/watch/pack_pilot.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/math/lane_choice.h"
#include "common/physics/body_lanes.h"
#include "common/pilot/foresight.h"
#include "common/pilot/speed_plan.h"

namespace marbles {
namespace {

struct PackTuning {
  float leader_caution = 0.8F;  ///< Scales the leader's bravery. It wears off over `chase_metres`.
  float chase_metres = 8;
  float slack = 0.15F;  ///< Metres to either side within which a pilot does not correct its line.
  float widest_lane = 0.42F;

  std::size_t rivals = 10;     ///< Places ahead that a pilot keeps an eye on.
  float following_brake = 4;   ///< m/s² that it allows for closing up on one.
  float shove = 1.2F;          ///< m/s at which the most aggressive run into one.
  float much_heavier = 1.25F;  ///< A ratio of masses from which it does not steer round.

  std::size_t crowd = 24;  ///< Places over which it judges how dense the pack is.
  float packed = 20;       ///< Marbles a metre at which the next three apply in full.
  float crowd_caution = 0.8F;
  float crowd_braking = 0.5F;
  float crowd_slack = 0.5F;
  float jammed = 50;  ///< Marbles a metre, at which it will go no faster than those ahead.
  float crawl = 4;    ///< m/s that it keeps up even so, or a jam would spread back for ever.
};

constexpr PackTuning tuning;

float metres_between(const Racer& ahead, const Racer& behind) {
  return static_cast<float>(ahead.progress.place.mm - behind.progress.place.mm) / 1000;
}

/// From 0, alone, to 1, packed.
float crowding_at(const Pack& pack, std::size_t slot) {
  if (pack.racers.size() <= tuning.crowd) return 0;
  const std::size_t first =
      std::min(slot - std::min(slot, tuning.crowd / 2), pack.racers.size() - 1 - tuning.crowd);
  const float metres = std::abs(metres_between(pack.racers[first], pack.racers[first + tuning.crowd]));
  return smaller(static_cast<float>(tuning.crowd) / tuning.packed / (metres + 0.01F), 1);
}

/// Those behind catch up by daring more, never by having more.
Pilot in_form(const Pack& pack, const Racer& racer, float crowding) {
  const float behind = static_cast<float>(pack.lead_mm - racer.progress.place.mm) / 1000;
  const float caution = pack.leader_holds_back ? tuning.leader_caution : 1;
  const float form = mix(caution, 1.F, bounded(behind / tuning.chase_metres, 0, 1));
  Pilot pilot = racer.temperament.pilot;
  pilot.bravery *= smaller(form, mix(1.F, tuning.crowd_caution, crowding));
  pilot.brake_share *= form * mix(1.F, tuning.crowd_braking, crowding);
  return pilot;
}

/// Drifts smoothly between places drawn for every other second.
float wander_of(const Racer& racer, std::int32_t tick) {
  constexpr std::int32_t period = 2 * ticks_per_second;
  const auto clock = static_cast<std::uint64_t>(tick) + racer.grid * std::uint64_t{37};
  const auto knot = [&](std::uint64_t number) { return Rng(number * max_marbles + racer.grid).real(-1, 1); };
  return racer.temperament.wander *
         mix(knot(clock / period), knot(clock / period + 1), static_cast<float>(clock % period) / period);
}

/// What the road ahead asks for besides a speed.
struct Road {
  bool gap = false;     ///< Near enough that nothing matters but to get across.
  bool narrow = false;  ///< A fork or a hole, which is best met in the middle.
};

Road road_ahead(const Viewpoint& view) {
  constexpr std::int64_t run_up_mm = 7000;
  Road road;
  view.course.for_each_span(
      view.place.mm, view.place.mm + run_up_mm, [&](const Span& span, const Segment& segment) {
        road.gap = road.gap || span.airborne;
        road.narrow = road.narrow || span.hole || &segment.rail_at({span.start_mm, true}) != &segment.rail;
      });
  return road;
}

/// Steering can hold a slow marble on the bank beside a hole for ever.
bool is_over_hole(const Viewpoint& view) {
  const LinePlace place{view.place.mm - 200, view.place.on_branch};
  const Segment& segment = view.course.segment_at(place.mm);
  const Span& span = span_at(segment.rail_at(place), place.mm);
  if (!span.hole) return false;
  const Vec3 offset =
      view.position - metres_from(view.origin, segment.origin()) - station_at(span, *span.hole).position;
  return offset.y > 0 && length(from_above(offset)) < half_width(0) * 0.75F;
}

/// A bit for each marble from `first` up to `end` that is in the way of the one in `slot`.
std::uint32_t in_the_way(const Pack& pack, std::size_t slot, Vec3 forward, std::size_t first,
                         std::size_t end) {
  const Vec3Array& positions = pack.bodies.position;
  const float diameter = 2 * pack.rules.physics.marble_radius;
  std::uint32_t bits = 0;
  // The last register may reach past `end`, but not past the field.
  in_lanes(end + most_lanes <= pack.bodies.size() ? pack.lanes : 1, [&]<typename Real>() {
    for (std::size_t rival = first; rival < end; rival += width_of<Real>) {
      const BasicVec3<Real> offset = load<Real>(positions, rival) - for_all<Real>(positions[slot]);
      const Real ahead = dot(offset, for_all<Real>(forward));
      bits |= bits_of(ahead >= diameter / 2 && dot(offset, offset) <= ahead * ahead + diameter * diameter)
              << (rival - first);
    }
  });
  return bits & ((1U << (end - first)) - 1);
}

/// Slows for the marbles in the way, and steers round the nearest unless it can be shoved aside.
void mind_rivals(Intent& intent, const Pack& pack, std::size_t slot, const Station& station) {
  const Bodies& bodies = pack.bodies;
  const Racer& racer = pack.racers[slot];
  const float diameter = 2 * pack.rules.physics.marble_radius;
  const Vec3 forward = forward_of(station);
  const float own_side = dot(bodies.position[slot] - station.position, right_of(station));
  float nearest = 2;  // Metres.
  // The order may be a few ticks old, so the two just behind are looked at too.
  const std::size_t first = slot - std::min(slot, tuning.rivals);
  for_each_bit(
      in_the_way(pack, slot, forward, first, std::min(slot + 3, bodies.size())), [&](std::size_t place) {
        const std::size_t rival = first + place;
        if (bodies.material[rival].mass == 0) return;
        const Vec3 offset = bodies.position[rival] - bodies.position[slot];
        const float ahead = dot(offset, forward);
        const float beside = dot(offset, right_of(station));
        const float its_speed = larger(dot(bodies.velocity[rival], forward), 0);
        intent.speed =
            smaller(intent.speed, its_speed + tuning.shove * (0.3F + 0.7F * racer.temperament.aggression) +
                                      std::sqrt(2 * tuning.following_brake * larger(ahead - diameter, 0)));
        if (ahead > nearest || racer.car.material.mass > tuning.much_heavier * bodies.material[rival].mass)
          return;
        nearest = ahead;
        const float its_side = own_side + beside;
        const bool on_left = std::abs(its_side) > 0.15F ? its_side > 0 : beside > 0;
        const float lane =
            bounded(its_side + (on_left ? -1.3F : 1.3F) * diameter, -tuning.widest_lane, tuning.widest_lane);
        intent.corridor = {lane, lane};
      });
}

/// In a pack a jam must be seen from further off than the marbles just ahead.
float speed_of_traffic(const Pack& pack, std::size_t slot) {
  float limit = pack.rules.physics.terminal_speed;
  for (const std::size_t places : {24U, 48U, 96U, 192U}) {
    if (places > slot) break;
    const std::size_t rival = slot - places;
    const float room =
        metres_between(pack.racers[rival], pack.racers[slot]) - static_cast<float>(places) / tuning.jammed;
    const float speed = larger(length(pack.bodies.velocity[rival]), length(pack.bodies.velocity[rival + 1]));
    limit = smaller(limit, speed + 0.5F + 1.5F * room);
  }
  return larger(limit, tuning.crawl);
}

/// A burn starts to attack, to break away or because the tank is full, and only with fuel for a real one.
bool wants_to_burn(const Pack& pack, std::size_t slot, float spare_speed) {
  const Racer& racer = pack.racers[slot];
  if (racer.controls.boosting) return spare_speed > 1;
  const float fuel = fuel_share(racer.controls, racer.car);
  if (racer.controls.ran_dry || spare_speed < 3 || fuel < 0.45F) return false;
  const float aggression = 0.5F + racer.temperament.aggression;
  const bool pressed =
      slot + 1 < pack.racers.size() && metres_between(racer, pack.racers[slot + 1]) < 0.4F * aggression;
  // A leader that is clear sits on its tank, and so lets the others back into the race.
  if (pack.leader_holds_back && slot == 0 && pack.racers.size() > 1) return pressed && fuel > 0.9F;
  const bool attack = slot > 0 && metres_between(pack.racers[slot - 1], racer) < 8 * aggression;
  return attack || pressed || fuel > 0.8F;
}

}  // namespace

Viewpoint viewpoint_of(const Pack& pack, std::size_t slot) {
  const Racer& racer = pack.racers[slot];
  const LinePlace place = intended_place(racer, pack.course.segment_at(racer.progress.place.mm));
  return {pack.rules,
          pack.course,
          racer.car,
          pack.bodies.origin,
          place,
          pack.bodies.position[slot],
          pack.bodies.velocity[slot]};
}

[[gnu::flatten]] Intent look_around(const Pack& pack, std::size_t slot) {
  const Racer& racer = pack.racers[slot];
  const Viewpoint view = viewpoint_of(pack, slot);
  if (is_over_hole(view)) return {.coast = true};
  const Station station = view.station();
  const Road road = road_ahead(view);
  const float crowding = crowding_at(pack, slot);

  const float wander = wander_of(racer, pack.tick);
  const float slack = mix(tuning.slack, tuning.crowd_slack, crowding);
  Intent intent{
      safe_speed(in_form(pack, racer, crowding), view), {wander - slack, wander + slack}, false, road.gap};
  if (!road.gap) {
    mind_rivals(intent, pack, slot, station);
    intent.speed = smaller(intent.speed, speed_of_traffic(pack, slot));
  }
  if (road.gap || road.narrow) intent.corridor = {-crowding * slack, crowding * slack};
  if (const std::optional<float> lane = lane_through_pins(view))
    intent.corridor = {*lane - crowding * slack, *lane + crowding * slack};
  intent.boost = wants_to_burn(pack, slot, intent.speed - dot(view.velocity, forward_of(station)));
  return intent;
}

}  // namespace marbles
