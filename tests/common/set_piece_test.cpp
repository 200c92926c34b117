#include <gmock/gmock.h>

#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/trial.h"

namespace marbles {
namespace {

using scenarios::glass;
using scenarios::rules;
using scenarios::try_layout;
using scenarios::with_worst_sequel;

Phrase draw(std::string_view name, std::uint64_t variant = 0) {
  Rng rng(variant);
  return clause_named(name).draw(rng, rules().course);
}

std::vector<std::string> names_of(std::initializer_list<std::span<const Clause>> tables) {
  std::vector<std::string> names;
  for (const std::span<const Clause> table : tables) {
    for (const Clause& clause : table) names.emplace_back(clause.name);
  }
  return names;
}

class Scenario : public testing::TestWithParam<std::string> {};

TEST_P(Scenario, IsPassedByEveryCarAcrossAllSpeedsAndAfterARespawn) {
  const WorstCase& worst = rules().course.worst;
  for (std::uint64_t variant = 0; variant < 8; ++variant) {
    const Phrase phrase = draw(GetParam(), variant);
    const Layout direct = with_worst_sequel(phrase);
    const Layout after_checkpoint =
        with_worst_sequel(Phrase{}.runway(rules().course.runway_cells).append(phrase));
    for (const Car& car : rules().cars) {
      for (const float share : {0.F, 0.5F, 1.F})
        EXPECT_EQ(try_layout(direct, car, worst.fastest * share), "") << "variant " << variant;
      EXPECT_EQ(
          try_layout(after_checkpoint, car, rules().progress.respawn_speed, scenarios::pilot_without_boost),
          "")
          << "variant " << variant;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(SetPieces, Scenario, testing::ValuesIn(names_of({set_pieces(), decks()})),
                         [](const testing::TestParamInfo<std::string>& scenario) {
                           std::string name = scenario.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(WorstCase, CoversEveryCar) {
  const WorstCase& worst = rules().course.worst;
  EXPECT_EQ(worst.gravity, rules().physics.gravity);
  for (const Car& car : rules().cars) {
    EXPECT_LE(car.boost_speed, worst.fastest) << car.id;
    EXPECT_LE(car.jump_speed, worst.jump) << car.id;
    EXPECT_GE(car.braking * 5 / 7, worst.braking) << car.id;
  }
}

TEST(SetPiece, ALeapNeedsTheJumpThatTheAutopilotDecidesOn) {
  const Layout leap = with_worst_sequel(draw("leap"));
  EXPECT_EQ(try_layout(leap, glass(), 3, scenarios::pilot_without_boost), "");
  EXPECT_THAT(try_layout(leap, glass(), 3, scenarios::holding(scenarios::full_throttle)),
              testing::ContainsRegex("fell at [56]...$"));
}

/// Steers towards one side from the start, and leaves the rest to the autopilot.
scenarios::Driver leaning(float side, std::int64_t until_mm) {
  return [=](const Run& run) {
    Viewpoint view = viewpoint_of(run);
    if (view.place.mm < until_mm && !view.place.on_branch) view.position -= right_of(view.station()) * side;
    return autopilot({.bravery = 0.8F, .boost_reserve = 2}, view, run.state().controls);
  };
}

/// Ticks to the end of a layout, and whether a branch was taken.
std::pair<std::int32_t, bool> time_through(const Layout& layout, const Car& car,
                                           const scenarios::Driver& driver) {
  std::pair<std::int32_t, bool> result;
  EXPECT_EQ(try_layout(layout, car, 3,
                       [&](const Run& run) {
                         result = {run.state().tick, result.second || run.state().progress.place.on_branch};
                         return driver(run);
                       }),
            "");
  return result;
}

TEST(SetPiece, BothBranchesOfADiamondLeadOnAndCountTheSame) {
  const Layout diamond = with_worst_sequel(draw("diamond"));
  for (const Car& car : rules().cars) {
    const auto [left_ticks, left_is_branch] = time_through(diamond, car, leaning(-0.2F, 7000));
    const auto [right_ticks, right_is_branch] = time_through(diamond, car, leaning(0.5F, 7000));
    EXPECT_TRUE(right_is_branch) << car.id;
    EXPECT_NEAR(left_ticks, right_ticks, 30) << car.id;
  }
}

TEST(SetPiece, ASpurIsAShortCut) {
  const Layout spur = with_worst_sequel(draw("spur"));
  const scenarios::Driver straight_on = [](const marbles::Run& run) {
    return run.position().y > 0 ? Input{0, viewpoint_of(run).velocity.x < 5 ? full_axis : std::int8_t{0}, 0}
                                : scenarios::pilot_without_boost(run);
  };
  for (const Car& car : rules().cars) {
    const auto [ticks, took_it] = time_through(spur, car, straight_on);
    EXPECT_TRUE(took_it) << car.id;
    EXPECT_LT(ticks, time_through(spur, car, scenarios::pilot_without_boost).first) << car.id;
  }
}

TEST(SetPiece, NoLaneOfAJunctionClosesThePortOfAnother) {
  scenarios::LoneMarble marble(scenarios::track_of(scenarios::layout_of(draw("siding"))));
  const float side = marble.terrain.solids().channel.back().span.start.position.z;
  marble.bodies.place(0, {4, floor_thickness + 0.1F, side * 1.8F}, {0, 0, -3 * side}, 0.1F);
  marble.step(30);
  EXPECT_LT(marble.position().z * side, 0.4) << "out of the siding and onto the line";
}

TEST(Zones, ActOnAMarbleThatNobodyDrives) {
  const auto after_a_second = [](Zone zone) {
    marbles::Run run(
        rules(), Course(rules().course, "zone", scenarios::layout_of(Phrase{}.runway(12, {zone}))), glass());
    scenarios::hold(run, scenarios::full_throttle, 10);
    scenarios::hold(run, {}, zone == Zone::wind_left || zone == Zone::wind_right ? 6 : 60);
    return viewpoint_of(run).velocity;
  };
  const float plain = after_a_second(Zone::none).x;
  EXPECT_GT(after_a_second(Zone::boost).x, plain + 8);
  EXPECT_GT(after_a_second(Zone::tilt).x, plain + 3);
  EXPECT_LT(after_a_second(Zone::felt).x, after_a_second(Zone::tilt).x - 1);
  EXPECT_LT(after_a_second(Zone::ice).x, plain / 2) << "the throttle has little to grip";
  EXPECT_LT(after_a_second(Zone::wind_left).z, -1);
  EXPECT_GT(after_a_second(Zone::wind_right).z, 1);
}

}  // namespace
}  // namespace marbles
