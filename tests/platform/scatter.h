#pragma once

#include "common/endless/course.h"
#include "common/kit/profile.h"
#include "common/physics/solver.h"
#include "common/run/rules.h"

namespace marbles::platform {

/// A place in or near one of a terrain's solids. Every other one is on a grid that has the solids' faces and
/// axes on it.
inline Vec3 draw_place(const Solids& solids, Rng& rng) {
  Box box = bounds_of(rng.pick(solids.channel).span);
  const auto tunnel = std::ranges::find(solids.channel, true, &Channel::roofed);
  if (tunnel != solids.channel.end() && rng.chance(25))
    box = moved(bounds_of(tunnel->span), world_up * arch_height);
  if (!solids.blocks.empty() && rng.chance(25)) box = rng.pick(solids.blocks).box;
  if (!solids.pins.empty() && rng.chance(25)) box = box_around(rng.pick(solids.pins).foot, 0);
  const bool snapped = rng.chance(50);
  const auto draw = [&](float low, float high) {
    const float free = rng.real(low - 0.1F, high + 0.3F);
    return snapped ? std::clamp(std::floor(free * 20) / 20, low, high + 0.2F) : free;
  };
  return {draw(box.low.x, box.high.x), draw(box.low.y, box.high.y), draw(box.low.z, box.high.z)};
}

/// Sets marbles loose where no driver gets on purpose, inside walls and rock too, and hashes where they go.
inline std::uint64_t hash_of_scatter(const Course& course, const Rules& rules) {
  constexpr std::int32_t marbles_per_segment = 200;
  Rng rng = Family("scatter").rng();
  Hasher hasher;
  for (std::int32_t index = course.first_index(); index <= course.last_index(); ++index) {
    const Terrain* terrain = &course.segment(index).terrain;
    hasher.add(course.station_at({course.segment(index).start_mm(), true}, terrain->origin()).position);
    Solver solver;
    for (std::int32_t marble = 0; marble < marbles_per_segment; ++marble) {
      Bodies bodies;
      bodies.origin = terrain->origin();
      const Vec3 place = draw_place(terrain->solids(), rng);
      bodies.add(place, rng.pick(rules.cars).material);
      if (rng.chance(50)) bodies.velocity.set(0, {rng.real(-15, 15), rng.real(-30, 5), rng.real(-15, 15)});
      for (std::int32_t tick = 0; tick < 2; ++tick) solver.step(bodies, {&terrain, 1}, rules.physics);
      hasher.add(bodies.position[0], bodies.velocity[0], bodies.spin[0], bodies.touch[0].supported);
    }
  }
  return hasher.value();
}

}  // namespace marbles::platform
