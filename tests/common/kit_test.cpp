#include "common/kit/kit.h"

#include <gtest/gtest.h>

#include "common/random/rng.h"
#include "tests/scenarios/bench_track.h"

namespace marbles {
namespace {

using scenarios::chain;
using scenarios::runs_through;

TEST(Kit, MirroringAndReversingKeepOnlyDistinctWays) {
  EXPECT_EQ(ways_of("straight").size(), 1);
  EXPECT_EQ(ways_of("curve").size(), 2);
  EXPECT_EQ(ways_of("slant-a").size(), 2);
  EXPECT_EQ(ways_of("s-curve-left").size(), 1);
  EXPECT_EQ(ways_of("s-curve-short-left-c").size(), 4);
  EXPECT_TRUE(ways_of("no-such-piece").empty());
  EXPECT_EQ(exit_of({&piece_named("helix-half-right"), {}}), (Pose{{-1, -8, 3}, 2}));
  EXPECT_EQ(exit_of({&piece_named("helix-left"), {}}), (Pose{{0, -16, 0}, 0}));
}

TEST(Kit, AReversedFunnelIsAWayOfItsOwnAndWidthsMustMatch) {
  const std::span<const Piece> funnels = ways_of("funnel");
  ASSERT_EQ(funnels.size(), 2);
  EXPECT_TRUE(ports_meet(funnels[0].exit(), funnels[1].entry()));
  EXPECT_FALSE(ports_meet(funnels[0].exit(), piece_named("straight").entry()));
}

/// Calls `check` with the parts of each pair of pieces whose ports meet, and returns how many there are.
template <typename Check>
int for_each_pair(Check check) {
  int pairs = 0;
  for (const Piece& first : kit()) {
    for (const Piece& second : kit()) {
      const bool has_entry =
          second.lanes.front().first == Ending::port && second.lanes.front().start == Lane{}.start;
      if (!runs_through(first) || !has_entry || !ports_meet(first.exit(), second.entry())) continue;
      SCOPED_TRACE(first.name + " then " + second.name);
      check(lay_parts(chain({&first, &second}, {{3, -5, 7}, 1}), {}));
      if (testing::Test::HasFailure()) return pairs;
      ++pairs;
    }
  }
  return pairs;
}

TEST(Kit, EveryPairThatCanMeetJoinsWithoutAGapKinkOrStepInWidth) {
  const int pairs = for_each_pair([](const std::vector<Part>& parts) {
    Rail rail = parts[0].lanes.front();
    rail.insert(rail.end(), parts[1].lanes.front().begin(), parts[1].lanes.front().end());
    for (std::size_t index = 1; index < rail.size(); ++index) {
      const Station& end = rail[index - 1].end;
      const Station& start = rail[index].start;
      ASSERT_LT(length(end.position - start.position), 2e-5);
      ASSERT_LT(length(forward_of(end) - forward_of(start)), 2e-5);
      ASSERT_NEAR(end.flare, start.flare, 1e-6);
    }
  });
  EXPECT_GT(pairs, 9000);
}

bool holds(const std::vector<Claim>& claims, Vec3 point) {
  return std::ranges::any_of(claims, [&](const Claim& claim) {
    const Vec3 low = metres_from({}, {claim.x, claim.low, claim.z}) - Vec3{1, 0, 1};
    const Vec3 high = metres_from({}, {claim.x, claim.high, claim.z}) + Vec3{1, 0, 1};
    return length(nearest_in({low, high}, point) - point) < 1e-3;
  });
}

void expect_held(const Span& span, const std::vector<Claim>& claims, Rng& rng) {
  for (const float side : {-1.F, 1.F, rng.real(-1, 1)}) {
    const Station station = station_at(span, rng.real(0, span.length));
    const Vec3 edge = station.position + right_of(station) * (side * half_width(station.flare));
    for (const Vec3 point : {edge + world_up * wall_height, edge - world_up * floor_thickness}) {
      ASSERT_TRUE(holds(claims, point));
      ASSERT_EQ(nearest_in(bounds_of(span), point), point);
    }
  }
}

TEST(Footprint, HoldsAPiecesRealGeometryWhateverItIsJoinedTo) {
  constexpr std::int32_t solid_levels = 4;
  Rng rng(1);
  for_each_pair([&](const std::vector<Part>& parts) {
    for (const Part& part : parts) {
      const std::vector<Claim> claims = claims_of(part.placement, solid_levels);
      for (const Rail& lane : part.lanes) {
        for (const Span& span : lane) expect_held(span, claims, rng);
      }
    }
  });
}

TEST(Span, LocateFindsThePointThatWasPlaced) {
  Rng rng(2);
  for (const Piece& piece : kit()) {
    const Part part = lay_part({&piece, {}}, {});
    for (const Span& span : part.lanes.front()) {
      const float along = rng.real(0, span.length);
      const float side = rng.real(-0.8F, 0.8F);
      const Station station = station_at(span, along);
      const SpanPoint found = locate(span, station.position + right_of(station) * side + world_up * 0.3F);
      EXPECT_NEAR(found.along, along, 1e-4) << piece.name;
      EXPECT_NEAR(found.side, side, 1e-4) << piece.name;
      EXPECT_NEAR(found.height, 0.3, 1e-4) << piece.name;
      EXPECT_LT(length(found.heading - station.heading), 1e-4) << piece.name;
    }
  }
}

TEST(Rail, MeasuresDistanceAlongArcsAndSlopes) {
  const auto length_mm = [](std::string_view name) {
    return static_cast<double>(lay_part({&piece_named(name), {}}, {}).lanes.front().back().end_mm);
  };
  EXPECT_EQ(length_mm("straight"), 2000);
  EXPECT_NEAR(length_mm("bend-large"), 5000 * std::numbers::pi, 5);
  EXPECT_NEAR(length_mm("slant-c"), 2000 * std::numbers::sqrt2, 1);
}

}  // namespace
}  // namespace marbles
