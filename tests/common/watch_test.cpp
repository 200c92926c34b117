#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "client/platform/desktop/desktop_host.h"
#include "common/endless/clauses.h"
#include "common/watch/draw.h"
#include "common/watch/standings.h"
#include "tests/scenarios/pack_check.h"
#include "tests/scenarios/trial.h"

namespace marbles {
namespace {

using scenarios::rules;
using scenarios::run_race;

Layout layout_named(std::span<const Clause> clauses, std::string_view name) {
  Rng rng(1);
  return scenarios::layout_of(
      Phrase{}
          .runway(3)
          .append(std::ranges::find(clauses, name, &Clause::name)->draw(rng, rules().course))
          .runway(3));
}

/// Rules under which the line behind the leader is culled at once.
Rules with_short_window() {
  Rules changed = rules();
  changed.course.kept_segments = 6;
  return changed;
}

TEST(Race, HashIsTheSameOnAnyThreadsWithAndWithoutSimd) {
  const auto hash_on = [](std::int32_t threads, std::size_t lanes) {
    Executor executor = client::executor_with(threads);
    executor.lanes = lanes;
    Race race(rules(), Course(rules().course, "hash", layout_named(decks(), "plinko")), "hash", {1300});
    run_race(race, 360, executor);
    return race.state_hash();
  };
  const std::uint64_t plain = hash_on(1, 1);
  EXPECT_EQ(hash_on(1, 4), plain);
  EXPECT_EQ(hash_on(1, 8), plain);
  EXPECT_EQ(hash_on(2, 8), plain);
  EXPECT_EQ(hash_on(8, 4), plain);
  EXPECT_EQ(hash_on(8, 1), plain);
}

// ThreadSanitizer cannot see into oneTBB, so this is the test in which it watches a race.
TEST(Race, HashIsTheSameWithAThreadForEachBatchStartedLastFirst) {
  const auto hash_on = [](const Executor& executor) {
    Race race(rules(), "hash", {1300});
    run_race(race, 240, executor);
    return race.state_hash();
  };
  const auto all_at_once = [](std::size_t count, const std::function<void(std::size_t)>& job) {
    std::vector<std::jthread> threads;
    while (count > 0) threads.emplace_back(job, --count);
  };
  EXPECT_EQ(hash_on({all_at_once}), hash_on({}));
}

TEST(Race, APackGetsThroughEverySetPieceAndDeckWithNoneSunk) {
  for (const std::span<const Clause> clauses : {set_pieces(), decks()}) {
    for (const Clause& clause : clauses) {
      const Course course(rules().course, "pack", layout_named(clauses, clause.name));
      Race race(rules(), course, "pack", {100});
      const std::int64_t end_mm = race.course().segment(1).end_mm();
      while (race.tick() < 25 * ticks_per_second && race.racers().back().progress.distance_mm < end_mm) {
        race.step();
        ASSERT_EQ(scenarios::count_sunk(race), 0U) << clause.name;
      }
      EXPECT_GE(race.racers()[90].progress.distance_mm, end_mm) << clause.name;
      EXPECT_LT(scenarios::state_of(race).respawned, 0.25) << clause.name;
    }
  }
}

TEST(Race, APilotDoesNotClingBesideASpursHole) {
  for (std::int32_t seed = 0; seed < 40; ++seed) {
    Race race(rules(), Course(rules().course, "spur", layout_named(set_pieces(), "spur")),
              scenarios::seed_number(seed), {3});
    run_race(race, 14 * ticks_per_second);
    for (const Racer& racer : race.racers()) ASSERT_EQ(racer.respawns, racer.falls) << seed;
  }
}

TEST(Race, RidingOnThePackIsNotAFall) {
  Race race(rules(), "layers", {max_marbles});
  run_race(race, 200, client::executor_with(2));
  EXPECT_GT(std::ranges::count(race.bodies().touch, true, &Touch::carried), 1000);
  EXPECT_EQ(std::ranges::max(race.racers(), {}, &Racer::falls).falls, 0);
}

TEST(Race, SixMarblesStayOnAndTradeTheLead) {
  std::int32_t lead_changes = 0;
  std::int32_t respawns = 0;
  for (std::int32_t seed = 0; seed < 5; ++seed) {
    Race race(rules(), scenarios::seed_number(seed), {});
    run_race(race, 120 * ticks_per_second);
    lead_changes += race.lead_changes();
    for (const Racer& racer : race.racers()) respawns += racer.respawns;
  }
  EXPECT_GE(lead_changes, 30);
  EXPECT_LE(respawns, 3);
}

TEST(Race, BuildsDifferInMassAndTankButNotInThrust) {
  const Race race(rules(), "builds", {50});
  std::set<float> masses;
  for (const Racer& racer : race.racers()) {
    masses.insert(racer.car.material.mass);
    EXPECT_EQ(racer.car.acceleration, race.racer(0).car.acceleration);
    EXPECT_EQ(racer.car.top_speed, race.racer(0).car.top_speed);
  }
  EXPECT_EQ(masses.size(), 50U);
}

TEST(Race, FinishersRankByTheMomentOfCrossing) {
  Race race(rules(), "finish", {40, 60'000});
  std::vector<std::int64_t> seen_at(40);
  while (!race.over()) {
    race.step();
    for (const Racer& racer : race.racers()) seen_at[racer.grid] += racer.progress.place.mm < 60'000 ? 1 : 0;
  }
  std::set<std::int64_t> moments;
  std::int64_t last = 0;
  for (const Standing& standing : standings_of(race)) {
    EXPECT_EQ(standing.finish_tick, seen_at[standing.grid] + 1);
    EXPECT_GE(standing.finish_tick, std::exchange(last, standing.finish_tick.value_or(0)));
    EXPECT_EQ(standing.distance_mm, 60'000);
    moments.insert(race.racer(standing.grid).finish_moment.value_or(0));
    EXPECT_EQ(rank_of(race, standing.grid), moments.size());
  }
}

TEST(Race, EndsAMinuteAfterTheWinner) {
  Race race(rules(), "finish", {2, 20'000, &scenarios::glass()});
  run_race(race, 100'000);
  const std::vector<Standing> standings = standings_of(race);
  EXPECT_EQ(race.tick(), standings[0].finish_tick.value_or(0) + 3600);
  EXPECT_FALSE(standings[1].finish_tick);
}

TEST(Race, AStragglerIsBroughtUpInAShowButIsOutOfARaceWithAFinish) {
  const Rules hasty = with_short_window();
  Race show(hasty, "straggler", {2, {}, &scenarios::glass()});
  Race draw(hasty, "straggler", {2, 500'000, &scenarios::glass()});
  run_race(show, 3600);
  run_race(draw, 100'000);
  EXPECT_GT(show.racer(show.hero()).progress.distance_mm, 100'000);
  EXPECT_EQ(show.racer(show.hero()).falls, 0);
  EXPECT_TRUE(draw.racer(draw.hero()).out);
  EXPECT_LT(draw.racer(draw.hero()).progress.distance_mm, 1000);
  EXPECT_EQ(draw.tick(), standings_of(draw)[0].finish_tick);
}

TEST(Race, ARespawnIsImmuneForTwoSecondsAndTakesTheOtherBranch) {
  Race race(rules(), "respawn", {6, {}, &scenarios::glass()});
  const bool took_branch = race.racer(race.hero()).takes_branch;
  race.step({}, {0, 0, button::back});
  run_race(race, rules().progress.respawn_ticks);
  EXPECT_EQ(race.racer(race.hero()).respawns, 1);
  EXPECT_NE(race.racer(race.hero()).takes_branch, took_branch);
  run_race(race, 120);
  EXPECT_EQ(race.bodies().material[race.slot_of(race.hero())].mass, 0);
  race.step();
  EXPECT_EQ(race.bodies().material[race.slot_of(race.hero())].mass, 1);
}

TEST(Race, AMarbleThatCannotGetOnIsSkippedAheadOnlyInAShow) {
  Rules sticky = rules();
  sticky.zones[static_cast<std::size_t>(Zone::tilt)] = {.grip = 0, .drag = 8};
  const Course course(sticky.course, "stall", layout_named(set_pieces(), "tilt"));
  Race show(sticky, course, "stall", {1});
  Race draw(sticky, course, "stall", {1, 500'000});
  run_race(show, 70 * ticks_per_second);
  run_race(draw, 70 * ticks_per_second);
  EXPECT_GT(show.racer(0).progress.distance_mm, show.course().segment(1).end_mm());
  EXPECT_GE(draw.racer(0).respawns, 3);
  EXPECT_LT(draw.racer(0).progress.distance_mm, draw.course().segment(1).end_mm());
}

TEST(Marshal, SpreadsStragglersSevenInTenBehindTheHeroOnLevelTrack) {
  Course course(rules().course, "spread");
  course.extend_to(47);
  const std::int64_t hero_mm = course.segment(38).start_mm();
  std::int32_t behind = 0;
  std::set<std::int64_t> places;
  for (std::uint64_t turn = 0; turn < 1000; ++turn) {
    const Spot spot = spot_around(course, hero_mm, hero_mm + 500'000, max_marbles, turn);
    behind += spot.mm < hero_mm ? 1 : 0;
    places.insert(spot.mm);
    ASSERT_EQ(course.station_at({spot.mm}, {}).zone, Zone::none);
    ASSERT_NEAR(course.station_at({spot.mm}, {}).grade, 0, 0.02);
  }
  EXPECT_NEAR(behind, 700, 10);
  EXPECT_GT(places.size(), 900U);
}

TEST(Draw, DependsOnTheNamesAndTheSeedButNotOnTheirOrder) {
  const auto names_on_grid = [](std::string_view seed, std::string_view letters) {
    std::vector<Entrant> entrants;
    for (const char letter : letters)
      entrants.push_back({{letter}, static_cast<std::int32_t>(entrants.size()) + 1});
    std::string order;
    for (const Entrant& entrant : draw_grid(seed, entrants)) order += entrant.name;
    return order;
  };
  EXPECT_EQ(names_on_grid("one", "abccdefg"), names_on_grid("one", "gcfedcba"));
  EXPECT_NE(names_on_grid("one", "abccdefg"), names_on_grid("two", "abccdefg"));
}

}  // namespace
}  // namespace marbles
