#include <gtest/gtest.h>

#include <set>

#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

/// Two marbles in empty space, the first moving at the second.
scenarios::LoneMarble head_on(float speed, float second_mass) {
  scenarios::LoneMarble world(scenarios::track_of({scenarios::straights(1)}),
                              {.restitution = 0.5F, .drag = 0});
  world.tuning.gravity = 0;
  world.bodies.place(0, {0, 9, 0}, {speed, 0, 0}, 1);
  world.bodies.add({1, 9, 0}, {.restitution = 0.5F, .drag = 0, .mass = second_mass});
  return world;
}

TEST(PackPhysics, AHitKeepsMomentumAndPartsAtTheRestitution) {
  for (const float speed : {2.F, 5.F, 9.F}) {
    scenarios::LoneMarble world = head_on(speed, 3);
    std::vector<Hit> hits;
    for (std::int32_t tick = 0; tick < 60; ++tick) {
      world.step();
      world.solver.for_each_hit([&](const Hit& hit) { hits.push_back(hit); });
    }
    const float first = world.bodies.velocity[0].x;
    const float second = world.bodies.velocity[1].x;
    EXPECT_NEAR(first + 3 * second, speed, 1e-3);
    EXPECT_NEAR(second - first, speed / 2, 1e-3);
    ASSERT_EQ(hits.size(), 1U);
    EXPECT_NEAR(hits[0].speed, speed, 1e-3);
  }
}

TEST(PackPhysics, AMarbleWithNoMassPassesThrough) {
  scenarios::LoneMarble world = head_on(3, 0);
  world.step(60);
  EXPECT_NEAR(world.position().x, 3, 1e-3);
  EXPECT_EQ(world.bodies.velocity[1], Vec3{});
}

TEST(PackPhysics, TwoMarblesInOnePlaceEaseApart) {
  scenarios::LoneMarble world = head_on(0, 1);
  world.bodies.position.set(1, world.position());
  world.step(30);
  EXPECT_NEAR(length(world.bodies.position[1] - world.position()), 0.2, 0.002);
  EXPECT_LT(length(world.velocity()), 1e-3);
}

TEST(PackPhysics, FindsEveryTouchingPairOnceAlsoAcrossBatches) {
  Rng rng(1);
  Bodies bodies;
  while (bodies.size() < 3 * Batch::size)
    bodies.add({rng.real(-45, 45), rng.real(0, 0.3F), rng.real(-0.6F, 0.6F)}, {});
  Pairs pairs;
  pairs.find(bodies, 0.1F, {});
  std::multiset<std::pair<std::size_t, std::size_t>> found;
  const auto note = [&](const Neighbours& near) {
    for (const Pair pair : near.pairs) found.emplace(near.marbles[pair.first], near.marbles[pair.second]);
  };
  note(pairs.across());
  for_each_batch({}, bodies.size(), [&](Batch batch) { note(pairs.within(batch)); });

  std::size_t touching = 0;
  for (std::size_t a = 0; a < bodies.size(); ++a) {
    for (std::size_t b = a + 1; b < bodies.size(); ++b) {
      if (length(bodies.position[a] - bodies.position[b]) > 0.21F) continue;
      ASSERT_EQ(found.count({a, b}), 1U) << a << " and " << b;
      ++touching;
    }
  }
  EXPECT_GT(touching, 500U);
}

/// The order of the pairs decides how a race goes.
TEST(PackPhysics, ListsTheSamePairsInTheSameOrderInAnyLanes) {
  Rng rng(2);
  Bodies bodies;
  while (bodies.size() < 300) {
    const std::size_t marble = bodies.add({rng.real(-2, 2), rng.real(0, 0.6F), rng.real(-0.6F, 0.6F)}, {});
    bodies.velocity.set(marble, {rng.real(-9, 9), 0, rng.real(-3, 3)});
  }
  const auto listed_in = [&](std::size_t lanes) {
    Pairs pairs;
    pairs.find(bodies, 0.1F, {.lanes = lanes});
    std::vector<std::uint32_t> marbles;
    for (const Pair pair : pairs.within({}).pairs) marbles.insert(marbles.end(), {pair.first, pair.second});
    return marbles;
  };
  EXPECT_GT(listed_in(1).size(), 1000U);
  EXPECT_EQ(listed_in(4), listed_in(1));
  EXPECT_EQ(listed_in(8), listed_in(1));
}

TEST(PackPhysics, AHeapSettlesOnTheFloorWithLittleOverlap) {
  scenarios::LoneMarble world(scenarios::track_of({scenarios::straights(40)}));
  world.tuning = {};
  world.put_at(40'000, 0);
  for (std::int32_t index = 0; index < 300; ++index) {
    const std::int32_t row = index / 12;
    const std::int32_t layer = index / 4 % 3;
    const Vec3 place{static_cast<float>(row), static_cast<float>(layer), static_cast<float>(index % 4)};
    world.bodies.add(Vec3{41, 0.75F, -0.32F} + place * 0.21F + Vec3{0.03F, 0, 0} * place.y, {});
  }
  world.step(300);
  for (std::size_t a = 0; a < world.bodies.size(); ++a) {
    ASSERT_GT(world.bodies.position[a].y, floor_thickness + 0.099F) << a;
    for (std::size_t b = 0; b < a; ++b)
      ASSERT_GT(length(world.bodies.position[a] - world.bodies.position[b]), 0.19F);
  }
}

/// The fast path looks at one span's trough alone, so nothing else may be in reach wherever it applies.
TEST(PackPhysics, AClearTroughHasNothingElseInReach) {
  Rng rng(3);
  for (std::int32_t seed = 0; seed < 6; ++seed) {
    Course course(scenarios::rules().course, scenarios::seed_number(seed));
    course.extend_to(30);
    std::vector<const Terrain*> terrains;
    for (std::int32_t index = 1; index <= 30; ++index) terrains.push_back(&course.segment(index).terrain);
    for (const Terrain* terrain : terrains) {
      const Landscape landscape(terrains, terrain->origin());
      for (std::size_t solid = 0; solid < terrain->solids().channel.size() * 24; ++solid) {
        const std::optional<float> height = terrain->clear_height(solid / 24);
        const Span& span = terrain->solids().channel[solid / 24].span;
        const Station at = station_at(span, span.length * std::clamp(rng.real(-0.5F, 1.5F), 0.001F, 0.999F));
        const float side =
            channel_profile[rim_face].side(at.flare) * std::clamp(rng.real(-1.5F, 1.5F), -0.999F, 0.999F);
        const float up = height.value_or(0) * std::min(rng.real(0, 1.3F), 1.F);
        if (up < surface_height(std::abs(side), at.flare) + 0.05F) continue;
        const Contacts contacts =
            landscape.contacts_at(at.position + right_of(at) * side + world_up * up, 0.104F);
        for (const Contact& contact : contacts.all())
          ASSERT_TRUE(contact.on_line)
              << "seed " << seed << " at " << span.start_mm << ", " << side << ", " << up;
      }
    }
  }
}

}  // namespace
}  // namespace marbles
