#include <gtest/gtest.h>

#include "client/platform/desktop/desktop_host.h"
#include "tests/scenarios/draw_check.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/pack_check.h"

namespace marbles {
namespace {

using scenarios::run_draw;
using scenarios::seed_number;

Race newest_draw(const std::string& seed, std::size_t field, std::int64_t finish_mm) {
  return start_race(newest_race_edition(), seed, {field, finish_mm});
}

TEST(RaceEditions, EachComputesItsPinnedVersion) {
  EXPECT_EQ(race_editions().front().version, "f151936e58acf621");
  for (const RaceEdition& edition : race_editions()) {
    EXPECT_EQ(compute_race_version(edition), edition.version);
    EXPECT_EQ(find_race_edition(edition.version), &edition);
  }
  EXPECT_EQ(find_race_edition("f151936e"), nullptr);
}

TEST(RaceEditions, TheNewestIsBuiltOnTheNewestRules) {
  EXPECT_EQ(newest_race_edition().ranked, &newest_edition());
  EXPECT_EQ(&race_edition_for(newest_edition()), &newest_race_edition());
}

TEST(RaceEditions, AShowAndARaceWithAPlayerStayOnTheSeedsOwnLine) {
  Course own(newest_edition().rules.course, "own");
  own.extend_to(4);
  for (const RaceSetup& setup : {RaceSetup{6}, RaceSetup{6, 400'000, &scenarios::glass()}}) {
    const Race race = start_race(newest_race_edition(), "own", setup);
    EXPECT_TRUE(race.mixers().empty());
    for (std::int32_t index = 0; index <= 4; ++index)
      EXPECT_EQ(race.course().segment(index).hash, own.segment(index).hash);
  }
}

TEST(Mixer, ItsGateHoldsEveryMarbleUntilItDropsAndItsBeltTurnsTheFirstOnesBack) {
  Race race = newest_draw("gate", 300, 100'000);
  const std::int64_t gate_mm = race.mixers().front().gate_mm;
  std::int64_t longest_way_back_mm = 0;
  while (race.mixers().front().is_shut(race.tick() + ticks_per_second / 4)) {
    race.step();
    for (const Racer& racer : race.racers()) {
      ASSERT_LT(racer.progress.distance_mm, gate_mm) << "at tick " << race.tick();
      longest_way_back_mm =
          std::max(longest_way_back_mm, racer.progress.distance_mm - racer.progress.place.mm);
    }
  }
  EXPECT_GT(longest_way_back_mm, 4000);
  EXPECT_EQ(scenarios::count_sunk(race), 0U);
  scenarios::run_race(race, 60 * ticks_per_second);
  EXPECT_EQ(race.finishers(), 300U);
}

TEST(Mixer, ARaceHasOneAtItsStartAndOneInItsSecondHalf) {
  for (std::int32_t seed = 0; seed < 20; ++seed) {
    const Race race = newest_draw(seed_number(seed), 30, finish_mm_for(usual_draw_seconds, 30));
    ASSERT_FALSE(race.mixers().empty()) << seed;
    EXPECT_LT(race.mixers().front().gate_mm, 20'000) << seed;
  }
  Race race = newest_draw("long", 2, 1'500'000);
  while (!race.over()) race.step();
  ASSERT_GE(race.mixers().size(), 3U);
  EXPECT_GT(race.mixers().back().gate_mm, 1'250'000);
  EXPECT_EQ(race.shut_mixer(), nullptr);
}

TEST(Mixer, NoGateStandsAtOrPastTheFinish) {
  for (const std::int64_t finish_mm : {1000, 14'000, 20'000}) {
    Race race = newest_draw("short", 6, finish_mm);
    EXPECT_TRUE(race.mixers().empty());
    scenarios::run_race(race, 10 * ticks_per_second);
    EXPECT_EQ(race.finishers(), 6U);
  }
}

TEST(Mixer, ThreadsAndSimdChangeNothing) {
  Race plain = newest_draw("threads", 600, 100'000);
  Race fast = plain;
  scenarios::run_race(plain, 10 * ticks_per_second, {.lanes = 1});
  scenarios::run_race(fast, 10 * ticks_per_second, client::executor_with(3));
  EXPECT_EQ(plain.state_hash(), fast.state_hash());
}

// `marbles-study comebacks` has 200 seeds, and fields of 300 too.
TEST(DrawRace, IsOftenWonFromTheBackAndSeldomByTheLeaderAtHalfDistance) {
  constexpr std::int32_t seeds = 24;
  std::int32_t from_back = 0;
  std::int32_t led = 0;
  for (std::int32_t seed = 0; seed < seeds; ++seed) {
    const auto outcome =
        run_draw(newest_race_edition(), seed_number(seed), 30, finish_mm_for(usual_draw_seconds, 30));
    from_back += outcome.won_from_back_half ? 1 : 0;
    led += outcome.won_by_halfway_leader ? 1 : 0;
    EXPECT_FALSE(outcome.jammed()) << seed;
  }
  EXPECT_GE(from_back, seeds / 4);
  EXPECT_LE(led, seeds / 2);
}

TEST(DrawRace, LastsAboutAsLongAsWasAskedFor) {
  for (const auto& [field, seconds] :
       {std::pair{1U, 20}, {1U, 300}, {2U, 40}, {6U, 20}, {6U, 120}, {300U, 20}}) {
    const auto outcome = run_draw(newest_race_edition(), "length", field, finish_mm_for(seconds, field));
    EXPECT_NEAR(outcome.winning_seconds, seconds, 3 + 0.1 * seconds) << field << " marbles";
    EXPECT_FALSE(outcome.jammed()) << field << " marbles for " << seconds << " s";
  }
}

TEST(DrawRace, MoreTimeIsNeverAShorterWay) {
  for (const std::size_t field : {std::size_t{1}, std::size_t{300}, max_marbles}) {
    EXPECT_GT(finish_mm_for(0, field), 0);
    for (std::int32_t seconds = 1; seconds <= 300; ++seconds)
      EXPECT_GE(finish_mm_for(seconds, field), finish_mm_for(seconds - 1, field)) << seconds;
  }
}

}  // namespace
}  // namespace marbles
