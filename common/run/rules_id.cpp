#include "common/run/rules_id.h"

#include "common/kit/kit.h"
#include "common/kit/profile.h"
#include "common/random/hasher.h"
#include "common/run/probes.h"

namespace marbles {
namespace {

// Each struct is taken apart by a binding, which stops compiling when a field is added. Hash a new field only
// from the revision that brings it, so that older editions keep their ids.

void add_weights(Hasher& hasher, const std::vector<Weight>& weights) {
  hasher.add(weights.size());
  for (const auto& [name, calm, wild] : weights) hasher.add(name, calm, wild);
}

void add_lane(Hasher& hasher, const Lane& lane) {
  const auto& [legs, start, heading, first, last, hole, airborne] = lane;
  hasher.add(start, heading, first, last, hole.value_or(-1), airborne);
  for (const auto& [length, turn, rise, in, out] : legs)
    hasher.add(length, turn, rise, in.grade, in.flare, out.grade, out.flare);
}

void add_shapes(Hasher& hasher, const std::vector<Weight>& pieces) {
  for (const auto& [narrow, wide, height] : channel_profile) hasher.add(narrow, wide, height);
  hasher.add(hole_radius, arch_half_width, arch_height, arch_thickness);
  for (const Weight& listed : pieces) {
    for (const auto& [name, window, lanes, solid_name, footprint] : ways_of(listed.name)) {
      for (const auto& [turn, rise] : window) hasher.add(turn, rise);
      for (const Lane& lane : lanes) add_lane(hasher, lane);
      for (const auto& [x, z, low, high] : footprint) hasher.add(x, z, low, high);
    }
  }
}

void add_course(Hasher& hasher, const CourseTuning& course) {
  const auto& [revision, pieces, clauses, decks, themes, favour, calm, rising, cells, descent, runway,
               headroom, draws, attempts, probes, kept, islands, worst] = course;
  const auto& [every, nearest_shore, farthest_shore, canopy, chute, taper] = islands;
  const auto& [fastest, jump, braking, tightest_turn, gravity] = worst;
  for (const std::vector<Weight>* weights : {&pieces, &clauses, &decks}) add_weights(hasher, *weights);
  add_shapes(hasher, pieces);
  for (const auto& [name, favourites] : themes) {
    for (const std::string& favourite : favourites) hasher.add(name, favourite);
  }
  hasher.add(revision, favour, calm, rising, cells, descent, runway, headroom, draws, attempts, probes, kept);
  hasher.add(every, nearest_shore, farthest_shore, canopy, chute, taper, fastest, jump, braking,
             tightest_turn, gravity);
}

void add_car(Hasher& hasher, const Car& car) {
  const auto& [id, material, acceleration, braking, steering, air_control, top_speed, jump_speed, boost,
               boost_speed, tank, refill] = car;
  const auto& [friction, restitution, drag, mass] = material;
  hasher.add(id, friction, restitution, drag, mass, acceleration, braking, steering, air_control, top_speed);
  hasher.add(jump_speed, boost, boost_speed, tank, refill);
}

void add_data(Hasher& hasher, const Rules& rules) {
  const auto& [course, physics, zones, controls, clock, progress, cars] = rules;
  const auto& [revision, gravity, radius, terminal_speed, substeps, iterations, margin, slowest_bounce,
               bumper, resistance] = physics;
  const auto& [reverse_speed, limiter_gain, jump_grace] = controls;
  const auto& [start_ticks, first_pace, pace_per_km] = clock;
  const auto& [reach, fall_depth, adrift, respawn_ticks, respawn_speed, behind, ahead] = progress;
  add_course(hasher, course);
  hasher.add(revision, gravity, radius, terminal_speed, substeps, iterations, margin, slowest_bounce, bumper,
             resistance);
  for (const auto& [push, push_limit, side_push, grip, bounce, drag, strength, lean] : zones)
    hasher.add(push, push_limit, side_push, grip, bounce, drag, strength, lean);
  hasher.add(reverse_speed, limiter_gain, jump_grace, start_ticks, first_pace, pace_per_km);
  hasher.add(reach, fall_depth, adrift, respawn_ticks, respawn_speed, behind, ahead);
  for (const Car& car : cars) add_car(hasher, car);
}

}  // namespace

std::string compute_rules_id(const Rules& rules) {
  Hasher hasher;
  add_data(hasher, rules);
  add_probes(hasher, rules);
  return to_hex(hasher.value());
}

}  // namespace marbles
