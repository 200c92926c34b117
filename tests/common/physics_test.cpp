#include <gtest/gtest.h>

#include "common/math/trig.h"
#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

using scenarios::descending;
using scenarios::LoneMarble;
using scenarios::straights;
using scenarios::track_of;

constexpr double gravity = PhysicsTuning{}.gravity;
constexpr float radius = PhysicsTuning{}.marble_radius;
constexpr float resting_height = floor_thickness + radius;

double top_speed() { return std::ranges::max(scenarios::rules().cars, {}, &Car::boost_speed).boost_speed; }

double acceleration_down(std::string_view slant, float friction) {
  LoneMarble marble(track_of({{descending(slant), 12}}), {.friction = friction, .drag = 0});
  marble.put_at(1000, 0);
  marble.step(ticks_per_second);
  return length(marble.velocity());
}

TEST(Physics, RollsDownASlopeAtFiveSeventhsOfGSinTheta) {
  for (const auto& [slant, grade] : {std::pair{"slant-a", 0.25}, {"slant-b", 0.5}, {"slant-c", 1.0}}) {
    const double expected = 5.0 / 7 * gravity * std::sin(std::atan(grade));
    EXPECT_NEAR(acceleration_down(slant, 0.7F), expected, expected * 0.001) << slant;
  }
}

TEST(Physics, SlidesWhenTheSlopeIsTooSteepForItsGrip) {
  const double angle = std::atan(1.0);
  EXPECT_NEAR(acceleration_down("slant-c", 0.1F), gravity * (std::sin(angle) - 0.1 * std::cos(angle)), 0.02);
}

TEST(Physics, ASlidingMarbleSettlesIntoRollingAtFiveSeventhsOfItsSpeed) {
  LoneMarble marble(track_of({straights(10)}));
  marble.put_at(500, 7);
  marble.bodies.spin.set(0, {});
  marble.step(ticks_per_second);
  EXPECT_NEAR(marble.velocity().x, 5, 0.01);
  EXPECT_NEAR(length(marble.bodies.spin[0]) * radius, 5, 0.01);
}

TEST(Physics, BouncesToRestitutionSquaredOfItsDrop) {
  for (const float restitution : {0.35F, 0.55F, 0.8F}) {
    LoneMarble marble(track_of({straights(3)}), {.restitution = restitution, .drag = 0});
    marble.bodies.position.set(0, {2, resting_height + 2, 0});
    while (!marble.touch().supported) marble.step();
    while (marble.velocity().y > 0) marble.step();
    const float expected = 2 * restitution * restitution;
    EXPECT_NEAR(marble.position().y - resting_height, expected, expected * 0.04) << restitution;
  }
}

TEST(Physics, ComesToRestAndStaysThere) {
  LoneMarble marble(track_of({straights(10)}), {});
  marble.tuning = {};
  marble.bodies.position.set(0, {8, 1.5F, 0.4F});
  marble.step(20 * ticks_per_second);
  EXPECT_LT(length(marble.velocity()), 1e-3);
  EXPECT_NEAR(marble.position().y, resting_height, 1e-3);
}

TEST(Physics, GainsNoEnergyWithoutInput) {
  Rng rng(1);
  for (const Piece& piece : kit()) {
    if (!scenarios::runs_through(piece) || piece.lanes.size() > 1 || !ports_meet({}, piece.entry()) ||
        !ports_meet(piece.exit(), {}))
      continue;
    LoneMarble marble(track_of({straights(2), {piece}, straights(4)}));
    marble.put_at(2000, rng.real(1, 12));
    marble.bodies.velocity.set(0, marble.velocity() + Vec3{0, rng.real(-3, 2), rng.real(-3, 3)});
    marble.step();
    // The allowance is what resting on a surface in place of hovering at the contact margin is worth.
    float least = marble.energy();
    for (std::int32_t tick = 0; tick < 3 * ticks_per_second; ++tick) {
      marble.step();
      ASSERT_LT(marble.energy(), least + gravity * marble.tuning.contact_margin)
          << piece.name << ", tick " << tick;
      least = std::min(least, marble.energy());
    }
  }
}

TEST(Physics, DoesNotHopAtASeamOnLevelTrack) {
  LoneMarble marble(track_of({straights(30)}));
  marble.put_at(500, static_cast<float>(2 * top_speed()));
  for (std::int32_t tick = 0; tick < 2 * ticks_per_second; ++tick) {
    marble.step();
    ASSERT_NEAR(marble.position().y, resting_height, 1e-5);
    ASSERT_NEAR(marble.velocity().y, 0, 1e-3);
  }
  EXPECT_NEAR(marble.velocity().x, 2 * top_speed(), 1e-3);
}

TEST(Physics, DoesNotHopWhereSlopesAndHelicesJoin) {
  LoneMarble marble(track_of({straights(1),
                              {descending("ramp-end-a")},
                              {descending("slant-a")},
                              {descending("ramp-start-a")},
                              {descending("slant-long-a")},
                              straights(1),
                              {piece_named("helix-large-half-left")},
                              straights(3)}),
                    {.drag = 0.05F});
  marble.put_at(500, 4);
  std::int64_t reached_mm = 0;
  for (std::int32_t tick = 0; reached_mm < marble.rail.back().start_mm; ++tick) {
    // Steered round the helix, since a marble that crosses to the wall may well bounce off it.
    const Span& span = span_at(marble.rail, reached_mm);
    const float pull = span.curvature * dot(marble.velocity(), marble.velocity()) * 7 / 5;
    marble.bodies.push.set(0, right_of(station_at(marble.rail, reached_mm)) * pull);
    marble.step();
    ASSERT_TRUE(marble.touch().on_line) << "in the air after " << reached_mm << " mm";
    ASSERT_LT(tick, 1200);
    reached_mm = marble.touch().on_line.value_or(LinePlace{}).mm;
  }
}

scenarios::BenchTrack paving() {
  std::vector<Block> blocks;
  for (std::int32_t x = 0; x < 12; ++x) {
    for (std::int32_t z = 0; z < 12; ++z) {
      const Vec3 low{static_cast<float>(x), -0.5F, static_cast<float>(z)};
      blocks.push_back({{low, low + Vec3{1, 0.5F, 1}}});
    }
  }
  return {{}, {{}, blocks}};
}

TEST(Physics, DoesNotTripOnTheEdgesBetweenBlocks) {
  LoneMarble marble(paving());
  marble.bodies.place(0, {0.5F, radius, 0.7F}, {7, 0, 6}, radius);
  marble.step(90);
  EXPECT_LT(length(marble.velocity() - Vec3{7, 0, 6}), 1e-3);
  EXPECT_TRUE(marble.touch().supported);
  EXPECT_FALSE(marble.touch().on_line) << "an island is not the line";
}

TEST(Physics, DoesNotTunnelAtTwiceTheTopSpeed) {
  const auto speed = static_cast<float>(2 * top_speed());
  Rng rng(2);
  for (int shot = 0; shot < 3000; ++shot) {
    // From inside the trough at the floor or a wall, and from outside at a wall or the underside.
    const bool inside = shot % 2 == 0;
    LoneMarble marble(track_of({straights(4)}));
    const Vec2 aim = direction(rng.real(-pi, 0));
    const Vec3 heading{0, inside ? aim.z : -aim.z, aim.x};
    const Vec3 start = inside ? Vec3{3, rng.real(0.7F, 0.85F), rng.real(-0.3F, 0.3F)}
                              : Vec3{3, 0.3F, 0} - heading * rng.real(1.3F, 1.8F);
    marble.bodies.place(0, start, heading * speed, radius);
    for (int tick = 0; tick < 8 && marble.position().y < floor_thickness + wall_height; ++tick) {
      marble.step();
      const float side = std::abs(marble.position().z);
      const float height = marble.position().y - floor_thickness;
      if (height >= wall_height) break;
      ASSERT_EQ(side < 0.7F && height > 0, inside) << "shot " << shot;
      ASSERT_FALSE(side < 1 && height > -floor_thickness && height < surface_height(side)) << "shot " << shot;
    }
  }
}

TEST(Physics, DoesNotTunnelThroughTheThinnestIslandAtTerminalSpeed) {
  Rng rng(3);
  for (int shot = 0; shot < 200; ++shot) {
    LoneMarble marble(paving());
    marble.bodies.place(0, {rng.real(5, 7), rng.real(0.2F, 1), rng.real(5, 7)},
                        {0, -marble.tuning.terminal_speed, 0}, radius);
    marble.step(5);
    ASSERT_GT(marble.position().y, 0) << "shot " << shot;
  }
}

TEST(Physics, PushesABuriedMarbleBackOutWithoutLaunchingIt) {
  LoneMarble marble(track_of({straights(3)}));
  marble.bodies.position.set(0, {2, floor_thickness - 0.15F, 0});
  marble.step();
  EXPECT_NEAR(marble.position().y, resting_height, 1e-3);
  EXPECT_LT(length(marble.velocity()), 1e-3);
}

TEST(Physics, TheRimCarriesAMarbleAndCountsAsTheLine) {
  LoneMarble marble(track_of({straights(5)}));
  marble.bodies.place(0, {0, resting_height + wall_height, 0.85F}, {3, 0, 0}, radius);
  marble.step(ticks_per_second);
  EXPECT_NEAR(marble.position().y, resting_height + wall_height, 1e-4);
  EXPECT_NEAR(static_cast<double>(marble.touch().on_line.value_or(LinePlace{}).mm), 4000, 5);
}

TEST(Physics, TheBareStartOfARailIsSolid) {
  scenarios::BenchTrack terrain = track_of({straights(2)});
  terrain.solids.channel.front().span.first = Ending::bare;
  LoneMarble marble(terrain);
  marble.bodies.place(0, {-1.5F, 0.3F, 0}, {8, 0, 0}, radius);
  marble.step(6);
  EXPECT_LT(marble.position().x, -1);
  EXPECT_LT(marble.velocity().x, 0);
}

TEST(Physics, BehavesTheSameAMillionCellsFromTheStart) {
  const auto ride = [](Cell origin) {
    LoneMarble marble(track_of({straights(1), {piece_named("helix-half-left")}, straights(9)}, origin));
    marble.put_at(500, 4);
    marble.step(200);
    return marble.position();
  };
  EXPECT_EQ(ride({}), ride({1'000'000, -8'000'000, -1'000'000}));
}

TEST(Physics, MovingTheOriginMovesNothing) {
  LoneMarble marble(track_of({straights(9)}));
  marble.put_at(500, 4);
  marble.bodies.move_origin({3, -4, 1});
  marble.step(ticks_per_second);
  marble.bodies.move_origin({});
  EXPECT_LT(length(marble.position() - Vec3{3.5F, resting_height, 0}), 1e-3);
}

}  // namespace
}  // namespace marbles
