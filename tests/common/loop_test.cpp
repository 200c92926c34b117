#include "common/loop/loop.h"

#include <gmock/gmock.h>

#include <set>

#include "common/kit/kit.h"
#include "common/loop/coverage.h"
#include "common/loop/decor.h"
#include "common/loop/topology.h"
#include "common/loop/validation.h"
#include "tests/scenarios/lap_check.h"

namespace marbles {
namespace {

using testing::Contains;
using testing::HasSubstr;

Loop loop_with(std::string_view thing) { return generate_loop(scenarios::seed_of_loop_with(thing)); }

TEST(Loop, AThousandSeedsAreSoundAndRich) {
  const Coverage coverage = measure_coverage(1000);
  EXPECT_EQ(coverage.faults, std::vector<std::string>{});
  EXPECT_GE(coverage.pieces.size(), 150);
  EXPECT_EQ(coverage.themes.size(), 5);
  for (const auto& [piece, loops] : coverage.pieces) EXPECT_FALSE(why_never_placed(piece)) << piece;
  for (const auto& [feature, percent] : std::map<std::string, int>{{"helix", 50},
                                                                   {"tunnel", 50},
                                                                   {"siding", 36},
                                                                   {"fan", 30},
                                                                   {"drop_stack", 24},
                                                                   {"wide", 14},
                                                                   {"full_helix", 5},
                                                                   {"diamond", 5},
                                                                   {"crossing", 5},
                                                                   {"bridge", 5},
                                                                   {"tee", 5},
                                                                   {"spur", 5},
                                                                   {"wide_bridge", 1},
                                                                   {"roundabout", 5},
                                                                   {"bump", 5}}) {
    EXPECT_GE(coverage.features.at(feature), percent * 10) << feature;
  }
}

TEST(Loop, TheValidatorNoticesEachKindOfFault) {
  const auto faults_after = [](std::string_view thing, void (*spoil)(Loop&)) {
    Loop loop = loop_with(thing);
    spoil(loop);
    return find_faults(loop);
  };
  EXPECT_THAT(faults_after("straight", [](Loop& loop) { loop.parts.erase(loop.parts.begin() + 1); }),
              Contains(HasSubstr("open exit")));
  EXPECT_THAT(faults_after("straight",
                           [](Loop& loop) { loop.parts[0] = lay_part({&piece_named("funnel"), {}}, {}); }),
              Contains(HasSubstr("open exit")));
  EXPECT_THAT(
      faults_after("straight",
                   [](Loop& loop) { loop.parts[0] = lay_part({&piece_named("straight-hole"), {}}, {}); }),
      Contains(HasSubstr("hole over no track")));
  EXPECT_THAT(faults_after("straight", [](Loop& loop) { loop.parts.push_back(loop.parts[3]); }),
              Contains(HasSubstr("overlaps")));
  EXPECT_THAT(faults_after("straight", [](Loop& loop) { loop.decor.push_back({"tree", {0, 0, 1.5F}}); }),
              Contains(HasSubstr("in the track's way")));
  EXPECT_THAT(faults_after("helix-large-left", [](Loop& loop) { loop.supports.clear(); }),
              Contains(HasSubstr("floats")));
  EXPECT_THAT(faults_after("bridge", [](Loop& loop) { loop.supports.back().stretch /= 2; }),
              Contains(HasSubstr("carries nothing")));
}

TEST(Loop, RingsTurnBothWays) {
  std::set<std::int32_t> windings;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Draft draft = grow_ring({}, Rng(seed));
    std::int32_t quarters = 0;
    for (const Item& item : draft.items()) quarters += item.step.turn;
    windings.insert(quarters);
  }
  EXPECT_EQ(windings, (std::set{-4, 4}));
}

TEST(Draft, RefusesAnEditThatOpensSinksOrKinksTheRing) {
  Draft draft(open_items("FFFFFFFLFFFFFFLFFFFFFFFLFFFFFFLF"));
  EXPECT_FALSE(draft.try_edits({{1, 1, open_items("FF")}}));
  EXPECT_FALSE(draft.try_edits({{1, 4, slope_items({-2, -2, 2, 2})}}));
  EXPECT_TRUE(draft.try_edits({{1, 4, slope_items({2, 2, -2, -2})}}));

  Draft small(open_items("FFLFFLFFFLFFLF"));
  const std::vector<Step> turn{{}, {-1, 4}, {}};
  const Item up = reserved(way_along("helix-quarter-right", turn));
  EXPECT_FALSE(small.try_edits({{1, 6, {up, reserved(piece_named("helix-quarter-left"))}}}))
      << "a crest between two helices";
}

TEST(Draft, LetsNothingComeBetweenAHoleAndItsLanding) {
  Draft draft(open_items("FFFFFFFLFFFFFFLFFFFFFFFLFFFFFFLF"));
  Item landing = reserved(piece_named("straight"));
  landing.attached = {{landing.piece, {{0, loop_headroom, 0}, 1}}};
  landing.shaft = 3 * loop_headroom;
  EXPECT_FALSE(draft.try_edits({{1, 1, {landing}}}));
  landing.shaft = 0;
  EXPECT_TRUE(draft.try_edits({{1, 1, {landing}}}));
}

TEST(Loop, CrossingsAndBridgesShareTheirTracksWithHills) {
  std::set<std::string_view> hilly;
  for (int seed = 0; seed < 300; ++seed) {
    const Loop loop = generate_loop(std::to_string(seed));
    if (std::ranges::count(loop.features, "helix") > 0)
      hilly.insert(loop.features.begin(), loop.features.end());
  }
  EXPECT_THAT(hilly, testing::IsSupersetOf({"crossing", "bridge"}));
}

TEST(Decor, IsTheSameHoweverTheRegionIsTiledAndFadesOut) {
  const Loop loop = generate_loop("decor");
  const Clearings clearings(loop);
  const auto placed = [&](std::initializer_list<Region> tiles) {
    std::multiset<std::tuple<std::string, float, float>> all;
    for (const Region tile : tiles) {
      for (const Prop& prop : decor_in(tile, clearings, themes()[2], Family("decor")))
        all.emplace(prop.name, prop.position.x, prop.position.z);
    }
    return all;
  };
  const auto whole = placed({clearings.region()});
  EXPECT_EQ(placed({{-99, -99, 3, 1}, {3, -99, 99, 1}, {-99, 1, -2, 99}, {-2, 1, 99, 99}}), whole);

  std::map<std::int32_t, int> by_band;
  for (const auto& [name, x, z] : whole) {
    ++by_band[clearings.distance(static_cast<std::int32_t>(std::lround(x / 2)),
                                 static_cast<std::int32_t>(std::lround(z / 2))) /
              2];
  }
  EXPECT_EQ(by_band[0], 0);
  EXPECT_GT(by_band[5], 2 * by_band[7]);
  EXPECT_GT(by_band[7], 0);
  EXPECT_EQ(by_band[8], 0);
}

}  // namespace
}  // namespace marbles
