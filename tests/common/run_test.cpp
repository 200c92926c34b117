#include <gtest/gtest.h>

#include "common/run/propulsion_lanes.h"
#include "common/run/rules_id.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

using scenarios::full_throttle;
using scenarios::glass;
using scenarios::hold;
using scenarios::rules;
using scenarios::seed_number;

// Inside a test, `Run` names a function of GoogleTest's.
using Ranked = Run;

Ranked fresh_run(const Car& car = glass()) { return {rules(), "race", car}; }

void drive_to_checkpoint(Ranked& run, std::int32_t checkpoint) {
  while (run.state().checkpoint < checkpoint) run.step(autopilot({}, run));
}

TEST(RankedRun, StandingStillGoesNowhereAndEndsWithTheClock) {
  Ranked run = fresh_run();
  hold(run, {}, max_run_ticks);
  EXPECT_EQ(run.state().tick, 30 * ticks_per_second);
  EXPECT_EQ(run.state().progress.distance_mm, 0);
  EXPECT_EQ(run.state().falls, 0);
}

TEST(RankedRun, EndsAfterFifteenMinutesWhateverTheClockSays) {
  Rules generous = rules();
  generous.clock.start_ticks = 2 * max_run_ticks;
  Ranked run(generous, "race", glass());
  hold(run, {}, 2 * max_run_ticks);
  EXPECT_EQ(run.state().tick, 54'000);
}

TEST(RankedRun, PositiveSteerIsRight) {
  Ranked run = fresh_run();
  hold(run, {full_axis, 0, 0}, 15);
  EXPECT_GT(dot(run.position() - viewpoint_of(run).station().position, right_of(viewpoint_of(run).station())),
            0.1);
}

TEST(RankedRun, NegativeThrottleBrakesThenReversesAndKeepsTheDistance) {
  Ranked run = fresh_run();
  hold(run, full_throttle, 40);
  hold(run, {0, -full_axis, 0}, 40);
  const std::int64_t distance_mm = run.state().progress.distance_mm;
  hold(run, {0, -full_axis, 0}, 200);
  EXPECT_NEAR(viewpoint_of(run).velocity.x, -rules().controls.reverse_speed, 0.1);
  EXPECT_LT(run.state().progress.place.mm, 0);
  EXPECT_EQ(run.state().progress.distance_mm, distance_mm);
  EXPECT_EQ(run.state().falls, 0);
}

TEST(RankedRun, AHeldJumpIsOneJumpOfTheCarsHeight) {
  for (const Car& car : rules().cars) {
    Ranked run = fresh_run(car);
    hold(run, {}, 2);
    const float ground = run.position().y;
    float peak = 0;
    for (int tick = 0; tick < 240; ++tick) {
      run.step({0, 0, button::jump});
      peak = std::max(peak, run.position().y - ground);
    }
    EXPECT_NEAR(peak, car.jump_speed * car.jump_speed / (2 * rules().physics.gravity), 0.03) << car.id;
    EXPECT_NEAR(run.position().y, ground, 1e-3) << car.id;
  }
}

TEST(Controls, TheTankBurnsAndRefillsInItsStatedTimes) {
  for (const Car& car : rules().cars) {
    Controls controls{.fuel = full_tank(car)};
    std::int32_t boosted = 0;
    for (int tick = 0; tick < 2000; ++tick) {
      work_buttons(controls, {0, 0, button::boost}, false, car, {});
      boosted += controls.boosting ? 1 : 0;
    }
    EXPECT_EQ(boosted, car.tank_ticks) << car.id << ": a dry tank must stay off while the button is held";
    controls.fuel = 0;
    std::int32_t rested = 0;
    for (; controls.fuel < full_tank(car); ++rested) work_buttons(controls, {}, false, car, {});
    EXPECT_EQ(rested, car.refill_ticks) << car.id;
  }
}

TEST(Controls, TheThrottleNeverTakesSpeedAway) {
  Controls controls;
  const Footing<float> too_fast{{1, 0, 0}, {0, 0, 1}, {20, 0, 0}, true, 1};
  EXPECT_EQ(push_of_controls<float>({Driver{0, &glass(), &controls, full_throttle}}, too_fast, {}), Vec3{});
}

TEST(RankedRun, ACheckpointPaysOnceAndThePaceRises) {
  Ranked run = fresh_run();
  drive_to_checkpoint(run, 2);
  const Segment& second = run.course().segment(2);
  const std::int32_t total = rules().clock.start_ticks + bonus_ticks(second, rules().clock);
  EXPECT_EQ(run.state().clock_ticks + run.state().tick, total);
  hold(run, {0, 0, button::back}, 100);
  hold(run, full_throttle, 60);
  EXPECT_EQ(run.state().clock_ticks + run.state().tick, total);

  Segment later = second;
  later.rail.front().start_mm += 1'000'000;
  later.rail.back().end_mm += 1'000'000;
  EXPECT_LT(bonus_ticks(later, rules().clock), bonus_ticks(second, rules().clock) * 2 / 3);
}

TEST(RankedRun, AFallReturnsToTheCheckpointRollingWithItsFuel) {
  Ranked run = fresh_run();
  drive_to_checkpoint(run, 2);
  while (run.state().respawn_in == 0)
    run.step({full_axis, full_axis, run.state().tick % 20 == 0 ? button::jump : button::boost});
  const RunState fallen = run.state();
  hold(run, {}, rules().progress.respawn_ticks);
  EXPECT_EQ(run.state().falls, 1);
  EXPECT_EQ(run.state().progress.place.mm, run.course().segment(fallen.checkpoint).start_mm());
  EXPECT_EQ(run.state().progress.distance_mm, fallen.progress.distance_mm);
  EXPECT_EQ(run.state().controls.fuel, fallen.controls.fuel);
  EXPECT_EQ(run.state().clock_ticks, fallen.clock_ticks - rules().progress.respawn_ticks);
  EXPECT_NEAR(length(viewpoint_of(run).velocity), rules().progress.respawn_speed, 1e-4);
}

TEST(Progress, ATouchCountsOnlyWithinReachAndThreeSecondsAdriftIsAFall) {
  const Ranked run = fresh_run();
  const ProgressTuning tuning;
  Progress progress;
  advance(progress, {{}, run.position(), LinePlace{30'000}}, run.course(), tuning);
  EXPECT_EQ(progress.distance_mm, 30'000);

  const MarblePlace too_far{{}, run.position(), LinePlace{60'001}};
  std::int32_t ticks = 0;
  for (; !has_fallen(progress, too_far, run.course(), tuning); ++ticks)
    advance(progress, too_far, run.course(), tuning);
  EXPECT_EQ(ticks, 3 * ticks_per_second);
  EXPECT_EQ(progress.distance_mm, 30'000);
}

TEST(Progress, DroppingWellBelowTheLineIsAFallAtOnce) {
  const Ranked run = fresh_run();
  const Progress airborne{.adrift_ticks = 1};
  EXPECT_FALSE(has_fallen(airborne, {{}, {0, -1, 0}, {}}, run.course(), {}));
  EXPECT_TRUE(has_fallen(airborne, {{}, {0, -20, 0}, {}}, run.course(), {}));
}

TEST(RankedRun, RandomLogsStayFiniteAndNeverLoseDistance) {
  for (std::int32_t seed = 0; seed < 60; ++seed) {
    Ranked run(rules(), seed_number(seed),
               rules().cars[static_cast<std::size_t>(seed) % rules().cars.size()]);
    std::int64_t distance_mm = 0;
    for (const Input input : scenarios::random_log(Family("log").rng(seed), 3000)) {
      if (run.over()) break;
      run.step(input);
      ASSERT_LT(length(run.position()), 500) << seed_number(seed);
      ASSERT_GE(run.state().progress.distance_mm, distance_mm) << seed_number(seed);
      distance_mm = run.state().progress.distance_mm;
    }
  }
}

TEST(RankedRun, ACopyPlaysOnLikeTheOriginalEvenAfterItIsGone) {
  auto original = std::make_unique<Ranked>(fresh_run());
  drive_to_checkpoint(*original, 3);
  Ranked copy = *original;
  drive_to_checkpoint(*original, 6);
  const std::uint64_t hash = original->state_hash();
  original.reset();
  drive_to_checkpoint(copy, 6);
  EXPECT_EQ(copy.state_hash(), hash);
}

TEST(Autopilot, DrivesAHundredSeedsWithoutGettingStuck) {
  constexpr std::int32_t longest_stall = 20 * ticks_per_second;  // Driving a segment again after a fall.
  std::int32_t falls = 0;
  for (std::int32_t seed = 0; seed < 100; ++seed) {
    Ranked run(rules(), seed_number(seed),
               rules().cars[static_cast<std::size_t>(seed) % rules().cars.size()]);
    for (std::int32_t stalled = 0; !run.over();) {
      const std::int64_t before_mm = run.state().progress.distance_mm;
      run.step(autopilot({}, run));
      stalled = run.state().progress.distance_mm > before_mm ? 0 : stalled + 1;
      ASSERT_LT(stalled, longest_stall) << seed_number(seed) << " at " << before_mm;
    }
    EXPECT_GT(run.state().progress.distance_mm, 800'000) << seed_number(seed);
    falls += run.state().falls;
  }
  EXPECT_LT(falls, 30);
}

TEST(Autopilot, DrivesTheFallback) {
  Rules spirals = rules();
  spirals.course.attempts = 0;
  Ranked run(spirals, "fallback", glass());
  while (!run.over()) run.step(autopilot({}, run));
  EXPECT_GT(run.state().checkpoint, 10);
  EXPECT_EQ(run.state().falls, 0);
}

TEST(RulesId, ThisBuildPlaysThePinnedRules) {
  EXPECT_EQ(find_rules_drift(), std::nullopt) << "A change to ranked results takes a new edition";
}

TEST(RulesId, AProbeMayOutrunItsSetPiece) {
  Rules fast = rules();
  fast.cars.front().top_speed = 12;
  EXPECT_NE(compute_rules_id(fast), newest_edition().id);
}

TEST(RulesId, MovesWithAnyPartOfTheRulesAndTheDriftIsReported) {
  const std::vector<void (*)(Rules&)> changes{
      [](Rules& changed) { changed.physics.gravity = std::nextafter(changed.physics.gravity, 0.F); },
      [](Rules& changed) { ++changed.cars.back().tank_ticks; },
      [](Rules& changed) { ++changed.course.clauses.back().wild; },
      [](Rules& changed) { ++changed.clock.pace_per_km; },
      [](Rules& changed) { ++changed.progress.reach_mm; },
  };
  for (const auto change : changes) {
    Edition edition{compute_rules_id(rules()), rules()};
    change(edition.rules);
    EXPECT_NE(find_rules_drift({&edition, 1}).value_or("").find(edition.id), std::string::npos);
  }
}

}  // namespace
}  // namespace marbles
