#include "common/watch/laps.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "common/loop/validation.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/lap_check.h"

namespace marbles {
namespace {

using scenarios::seed_of_loop_with;
using scenarios::start_laps;

/// The first seed whose loop has a hole in the ring that leads forwards, or backwards.
std::string seed_with_ring_hole(bool leads_on) {
  for (int number = 0;; ++number) {
    std::string seed = std::to_string(number);
    const auto track = lay_loop_track(generate_loop(seed));
    const auto suits = [&](const Drop& drop) {
      return drop.is_on_ring && (drop.landing_mm > drop.hole_mm) == leads_on;
    };
    if (std::ranges::any_of(track->drops, suits)) return seed;
  }
}

/// What the best pilot would do in the place of a race's only marble.
Input lone_pilot(const Race& race) { return autopilot({.bravery = 0.7F}, viewpoint_of(race.pack(), 0), {}); }

TEST(LoopTrack, MovesNoPieceAndHasOneUnbrokenRailRoundTheRing) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const Loop loop = generate_loop(std::to_string(seed));
    const auto track = lay_loop_track(loop);
    EXPECT_EQ(track->lap.hash, hash_of(loop));
    EXPECT_EQ(track->lap_mm(), lap_length_mm(loop));
    const Span* last = &track->lap.rail.back();
    for (const Span& span : track->lap.rail) {
      ASSERT_EQ(span.start_mm, last->end_mm % track->lap_mm());
      ASSERT_LT(length(from_above(span.start.position - last->end.position)), 0.002);
      last = &span;
    }
    for (const Rail& branch : track->lap.branches)
      ASSERT_TRUE(std::ranges::all_of(branch, [](const Span& span) { return span.end_mm > span.start_mm; }));
  }
}

TEST(LoopTrack, EachSidingEndsInAPocketThatHoldsAMarble) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const auto track = lay_loop_track(generate_loop(std::to_string(seed)));
    const auto count = [&](std::string_view feature) {
      return std::ranges::count(track->loop.features, feature);
    };
    ASSERT_EQ(std::ssize(track->pockets), count("siding") + 2 * count("tee"));
    for (const Vec3 bottom : track->pockets) {
      Bodies bodies;
      bodies.add(bottom + Vec3{0.1F, 0.6F, 0.1F}, {});
      Solver solver;
      for (int tick = 0; tick < ticks_per_second; ++tick)
        solver.step(bodies, std::array{&track->lap.terrain}, scenarios::rules().physics);
      EXPECT_NEAR(bodies.position[0].y, bottom.y + scenarios::rules().physics.marble_radius, 0.01);
      EXPECT_FALSE(bodies.touch[0].on_line);
    }
  }
}

TEST(LoopRace, TwelveMarblesFinishThreeLapsOfALoopWithEachFeature) {
  std::set<std::string> seeds{seed_with_ring_hole(true), seed_with_ring_hole(false)};
  for (const char* thing : {"drop_stack", "crossing", "diamond", "spur", "wide_bridge", "tee", "fan",
                            "full_helix", "tunnel", "bump-d", "slant-d"})
    seeds.insert(seed_of_loop_with(thing));
  for (const std::string& seed : seeds) {
    const scenarios::LapOutcome outcome = scenarios::run_laps(seed, 12, 3);
    EXPECT_FALSE(outcome.jammed()) << seed;
    EXPECT_LE(outcome.falls, 2) << seed;
  }
}

TEST(LoopRace, AMarbleThatRestsOnTheLipOfAHoleOrBrushesTheOtherLaneOfACrossingGoesOn) {
  for (const char* seed : {"1", "8", "12"}) EXPECT_EQ(scenarios::run_laps(seed, 12, 3).stalls, 0) << seed;
}

// These have a long drop from a spur, one through a sloping deck, and a drop-stack whose lip held a marble.
TEST(LoopRace, AHoleTakesAMarbleDownOntoTheTrackBelow) {
  for (const std::int32_t number : {196, 192, 20}) {
    const scenarios::LapOutcome outcome = scenarios::run_laps(scenarios::seed_number(number), 12, 3);
    EXPECT_EQ(outcome.falls, 0) << number;
    EXPECT_FALSE(outcome.jammed()) << number;
  }
}

TEST(LoopRace, TwoHolesInARowDoNotSendAFieldBackForEver) {
  EXPECT_FALSE(scenarios::run_laps(scenarios::seed_number(194), 12, 1).jammed());
}

TEST(LoopRace, TheLargestFieldStartsOnTheTrackAndGetsThroughADropStack) {
  const std::string seed = seed_of_loop_with("drop_stack");
  Race race = start_laps(seed, max_loop_marbles, 1);
  for (int tick = 0; tick < 20; ++tick) race.step();
  for (const Racer& racer : race.racers()) EXPECT_LT(racer.progress.adrift_ticks, 19) << racer.grid;
  while (!race.over()) race.step();
  EXPECT_EQ(race.finishers(), max_loop_marbles);
}

TEST(LoopRace, EachRacerTakesBothLanesOfADiamondInTwoLaps) {
  Race race = start_laps(seed_of_loop_with("diamond"), 1, 2);
  std::set<std::int64_t> laps_on_branch;
  while (!race.over()) {
    race.step();
    const LinePlace place = race.racer(0).progress.place;
    const Segment& lap = race.course().segment_at(place.mm);
    const Rail& rail = lap.rail_at(place);
    if (&rail != &lap.rail && place.mm > rail.front().start_mm + 4000) laps_on_branch.insert(lap.index);
  }
  EXPECT_THAT(laps_on_branch, testing::ElementsAre(1));
}

TEST(LoopRace, BackingOverTheLineAndCrossingItAgainIsNoLap) {
  Race race = start_laps("back", 1, 1, &scenarios::glass());
  bool is_backing = true;
  for (int turns = 0; turns < 6;
       race.step({}, {0, static_cast<std::int8_t>(is_backing ? -full_axis : 30), 0})) {
    ASSERT_LT(race.tick(), 60 * ticks_per_second);
    const std::int64_t mm = race.racer(0).progress.place.mm;
    if (is_backing ? mm > -300 : mm < 300) continue;
    is_backing = !is_backing;
    ++turns;
  }
  EXPECT_LT(race.racer(0).progress.distance_mm, 3000);
  EXPECT_FALSE(race.over());
}

TEST(LoopRace, ADriverWhoGivesUpIsPutBackALittleWayAndNeverForwards) {
  Race race = start_laps("again", 1, 1, &scenarios::glass());
  while (race.racer(0).progress.place.mm < 40'000) race.step({}, lone_pilot(race));
  race.step({}, {0, 0, button::back});
  while (race.racer(0).respawns == 0) race.step();
  EXPECT_THAT(race.racer(0).progress.place.mm, testing::AllOf(testing::Gt(20'000), testing::Lt(40'000)));
}

TEST(LoopRace, EveryCarCanBeDrivenUpTheSteepestClimb) {
  for (const Car& car : scenarios::rules().cars) {
    Race race = start_laps(seed_of_loop_with("slant-d"), 1, 1, &car);
    while (!race.over() && race.tick() < 120 * ticks_per_second) race.step({}, lone_pilot(race));
    EXPECT_EQ(race.finishers(), 1) << car.id;
  }
}

TEST(LoopRace, MashingTheControlsGainsNoDistanceThatWasNotRolled) {
  for (std::int32_t number = 0; number < 20; ++number) {
    Race race = start_laps(std::to_string(number), 1, max_laps, &scenarios::glass());
    const LoopTrack& track = *race.setup().loop;
    for (const Input input : scenarios::random_log(Family("mash").rng(number), 40 * ticks_per_second)) {
      const std::int64_t before_mm = race.racer(0).progress.place.mm;
      race.step({}, input);
      const Racer& racer = race.racer(0);
      if (track.drops.empty()) {
        ASSERT_LE(racer.progress.place.mm - before_mm, 6000) << number;
      }
      ASSERT_TRUE(racer.respawn_in > 0 || racer.progress.adrift_ticks <= 2 * ticks_per_second) << number;
    }
  }
}

}  // namespace
}  // namespace marbles
