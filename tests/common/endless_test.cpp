#include <gtest/gtest.h>

#include <set>

#include "common/endless/clauses.h"
#include "common/endless/survey.h"
#include "common/physics/collide.h"
#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

using scenarios::rules;
using scenarios::seed_number;

TEST(Occupancy, TransactionsNestAndRollBack) {
  Occupancy occupancy;
  {
    Occupancy::Transaction outer(occupancy);
    occupancy.claim({1, 1, 0, 8});
    {
      const Occupancy::Transaction inner(occupancy);
      occupancy.claim({1, 1, -20, 0});
      EXPECT_EQ(occupancy.lowest_level(), -20);
    }
    outer.commit();
  }
  EXPECT_FALSE(occupancy.is_free({1, 1, 7, 9}));
  EXPECT_TRUE(occupancy.is_free({1, 1, -20, 0}));
  EXPECT_TRUE(occupancy.is_free({65, 1, 0, 8})) << "a column that only shares the bucket";
  EXPECT_EQ(occupancy.lowest_level(), 0);
}

TEST(Occupancy, ReleasesTheOldestBatch) {
  Occupancy occupancy;
  for (std::int32_t batch = 0; batch < 3; ++batch) {
    occupancy.begin_batch(2);
    occupancy.claim({0, 0, batch, batch + 1});
  }
  EXPECT_TRUE(occupancy.is_free({0, 0, 0, 1}));
  EXPECT_FALSE(occupancy.is_free({0, 0, 1, 2}));
}

TEST(EndlessLine, TwoHundredSeedsOfEightySegmentsAreSound) {
  std::int64_t fallbacks = 0;
  std::set<std::uint64_t> hashes;
  std::set<std::string> used;
  for (std::int32_t seed = 0; seed < 200; ++seed) {
    const Survey::Totals line = survey_line(rules().course, seed_number(seed), 80);
    ASSERT_EQ(line.faults, std::vector<std::string>{}) << seed_number(seed);
    fallbacks += line.fallbacks;
    hashes.insert(line.hash);
    for (const auto& [name, count] : line.pieces) used.insert(name);
  }
  EXPECT_EQ(fallbacks, 0);
  EXPECT_EQ(hashes.size(), 200);
  EXPECT_EQ(used.size(), rules().course.pieces.size()) << "a listed piece is never placed";
}

TEST(EndlessLine, TheSurveyNoticesASegmentInTheWrongPlace) {
  Generator generator(rules().course, "survey");
  Survey survey(rules().course);
  survey.add(generator.next());
  const Segment first = generator.next();
  survey.add(first);
  survey.add(first);
  const std::vector<std::string>& faults = survey.totals().faults;
  EXPECT_EQ(std::ranges::count(faults, "segment 1: it overlaps itself or a kept segment"), 1);
  EXPECT_EQ(std::ranges::count(faults, "segment 1: it has a gap between pieces"), 1);
}

/// Asks the collision code itself, which knows nothing of claims.
bool is_clear(const Course& course, Cell origin, Vec3 centre, float radius) {
  Contacts contacts;
  for (std::int32_t index = course.first_index(); index <= course.last_index(); ++index) {
    const Terrain& terrain = course.segment(index).terrain;
    const Vec3 local = centre - metres_from(origin, terrain.origin);
    const Box region = box_around(local, radius);
    terrain.spans.for_each_in(
        region, [&](std::size_t span) { collide(terrain.rail[span], local, radius, contacts); });
    terrain.blocks.for_each_in(
        region, [&](std::size_t block) { collide(terrain.blocks.boxes()[block], local, radius, contacts); });
  }
  return contacts.all().empty();
}

TEST(EndlessLine, NothingRealIsInAChannelOrItsHeadroom) {
  for (std::int32_t seed = 0; seed < 25; ++seed) {
    Course course(rules().course, seed_number(seed));
    course.extend_to(40);
    const Cell origin = course.segment(20).terrain.origin;
    for (std::int64_t mm = 0; mm < course.segment(40).end_mm(); mm += 500) {
      const Vec3 floor = course.station_at(mm, origin).position;
      ASSERT_FALSE(is_clear(course, origin, floor, 0.05F))
          << "no floor: " << seed_number(seed) << " at " << mm;
      ASSERT_TRUE(is_clear(course, origin, floor + world_up * 0.55F, 0.45F))
          << seed_number(seed) << " at " << mm;
      ASSERT_TRUE(is_clear(course, origin, floor + world_up * 1.3F, 0.6F))
          << seed_number(seed) << " at " << mm;
    }
  }
}

TEST(EndlessLine, WithNoAttemptsEverySegmentIsTheFallback) {
  CourseTuning tuning = rules().course;
  tuning.attempts = 0;
  const Survey::Totals line = survey_line(tuning, "fallback", 120);
  EXPECT_EQ(line.faults, std::vector<std::string>{});
  EXPECT_EQ(line.fallbacks, 120);
}

TEST(EndlessLine, TheFallbackFitsAfterAnyPlannedSegment) {
  CourseTuning tuning = rules().course;
  tuning.attempts = 1;
  tuning.draws = 1;
  tuning.least_descent = 0;
  std::int64_t fallbacks = 0;
  for (std::int32_t seed = 0; seed < 60; ++seed) {
    const Survey::Totals line = survey_line(tuning, seed_number(seed), 60);
    ASSERT_EQ(line.faults, std::vector<std::string>{}) << seed_number(seed);
    fallbacks += line.fallbacks;
  }
  EXPECT_GT(fallbacks, 300);
  EXPECT_LT(fallbacks, 3300);
}

TEST(EndlessLine, IsTheSameHoweverItIsStreamedAndStaysBounded) {
  Course at_once(rules().course, "stream");
  at_once.extend_to(300);
  Generator generator(rules().course, "stream");
  std::uint64_t last_hash = 0;
  std::size_t claims_at_100 = 0;
  for (std::int32_t index = 0; index <= 300; ++index) {
    last_hash = generator.next().hash;
    if (index == 100) claims_at_100 = generator.occupancy().size();
  }
  EXPECT_EQ(at_once.segment(300).hash, last_hash);
  EXPECT_EQ(at_once.first_index(), 301 - rules().course.kept_segments);
  EXPECT_LT(generator.occupancy().size(), claims_at_100 * 5 / 4);
}

TEST(EndlessLine, StartsOnAnIslandAndWithoutTightTurns) {
  for (std::int32_t seed = 0; seed < 50; ++seed) {
    Course course(rules().course, seed_number(seed));
    course.extend_to(2);
    EXPECT_FALSE(course.segment(1).layout.island.empty()) << seed_number(seed);
    course.for_each_span(0, course.segment(2).end_mm(), [&](const Span& span, const Terrain&) {
      EXPECT_LT(std::abs(span.curvature), 0.21) << seed_number(seed);
    });
  }
}

TEST(Island, WrapsAroundOlderTrack) {
  Occupancy occupancy;
  const Claim older{2, 1, -16, -6};
  occupancy.claim(older);
  const std::vector<Cell> run{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {4, 0, 0}};
  const std::vector<Claim> claims = claims_of(shape_island(run, occupancy, {}, Rng(1)));
  EXPECT_TRUE(std::ranges::any_of(
      claims, [&](const Claim& claim) { return claim.x == 2 && claim.z == 1 && claim.low == -6; }));
  EXPECT_TRUE(std::ranges::any_of(claims, [](const Claim& claim) { return claim.low < -6; }));
  EXPECT_TRUE(occupancy.try_claim(claims));
}

TEST(Start, HoldsTheFullFieldApartAndInsideTheChannel) {
  Course course(rules().course, "start");
  course.extend_to(rules().course.kept_segments);
  EXPECT_GT(course.segment(course.last_index()).end_mm(), max_marbles * 100 * 2)
      << "ten to the metre, twice over";

  const Course apron(rules().course, "start");
  const float radius = rules().physics.marble_radius;
  std::vector<Vec3> slots;
  for (std::size_t slot = 0; slot < max_marbles; ++slot) {
    const Vec3 centre = slots.emplace_back(grid_slot(slot, radius));
    ASSERT_TRUE(is_clear(apron, {}, centre, radius - 1e-3F)) << slot;
    ASSERT_FALSE(is_clear(apron, {}, centre, 0.4F)) << slot;
    ASSERT_LT(centre.y, floor_thickness + wall_height) << slot;
  }
  std::ranges::sort(slots, {}, &Vec3::x);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    for (std::size_t next = slot + 1; next < slots.size() && slots[next].x < slots[slot].x + 1; ++next) {
      ASSERT_GE(length(slots[slot] - slots[next]), 2 * radius);
    }
  }
}

}  // namespace
}  // namespace marbles
