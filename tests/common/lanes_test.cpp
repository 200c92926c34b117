#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "common/endless/course_cursor.h"
#include "common/math/lane_choice.h"
#include "common/watch/running_order.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

/// The bits of several operations on every pair of some awkward numbers.
std::vector<std::uint32_t> operations_in(std::size_t lanes) {
  constexpr std::array<float, 8> numbers{0.F, -0.F, 1, -1, 0.1F, -7.25F, 1e-40F, 3e18F};
  constexpr std::size_t operations = 7;
  std::vector<float> results(operations * numbers.size() * numbers.size());
  in_lanes(lanes, [&]<typename Real>() {
    for (std::size_t pair = 0; pair < numbers.size() * numbers.size(); pair += width_of<Real>) {
      const Real a = load<Real>(numbers[pair % numbers.size()]);
      const Real b = numbers[pair / numbers.size()];
      const std::array<Real, operations> all{larger(a, b),
                                             smaller(a, b),
                                             either(a < b || !(a != 0), a, -b),
                                             a * b - a,
                                             a / (magnitude(b) + 1),
                                             square_root(magnitude(a)),
                                             b};
      for (std::size_t operation = 0; operation < operations; ++operation)
        store(results[operation * numbers.size() * numbers.size() + pair], all[operation]);
    }
  });
  std::vector<std::uint32_t> bits(results.size());
  std::ranges::transform(results, bits.begin(),
                         [](float result) { return std::bit_cast<std::uint32_t>(result); });
  return bits;
}

TEST(Lanes, GiveTheBitsOfAFloatAlsoForZerosOfEitherSign) {
  EXPECT_EQ(operations_in(4), operations_in(1));
  EXPECT_EQ(operations_in(8), operations_in(1));
}

TEST(Lanes, ASplitCoversEachItemOnce) {
  for (const std::size_t lanes : {1U, 4U, 8U}) {
    for (std::size_t end = 3; end < 30; ++end) {
      std::size_t next = 3;
      split_into_lanes(lanes, 3, end, [&]<typename Real>(std::size_t first, std::size_t last) {
        EXPECT_EQ(first, next);
        EXPECT_EQ((last - first) % width_of<Real>, 0U);
        next = last;
      });
      EXPECT_EQ(next, end);
    }
  }
}

TEST(CourseCursor, FindsTheCoursesOwnStationsInAnyOrderAndPastBothEnds) {
  Course course(scenarios::rules().course, "cursor");
  course.extend_to(30);
  const Cell origin = course.segment(9).origin();
  CourseCursor cursor(course, origin);
  std::vector<std::int64_t> distances{-999'000, course.segment(30).end_mm() + 5000};
  std::size_t forks = 0;
  for (std::int32_t index = 30; index >= 0; --index) {
    forks += course.segment(index).branches.size();
    for (const Span& span : course.segment(index).rail)
      distances.insert(distances.end(), {span.end_mm, span.start_mm, span.end_mm - 1});
  }
  ASSERT_GT(forks, 0U);
  for (const std::int64_t mm : distances) {
    for (const bool on_branch : {false, true}) {
      const Station found = stations_at<float>({cursor.find({mm, on_branch})});
      ASSERT_EQ(found.position, course.station_at({mm, on_branch}, origin).position) << mm;
      ASSERT_EQ(found.heading, course.station_at({mm, on_branch}, origin).heading) << mm;
    }
  }
}

TEST(RunningOrder, IsAStableSortHoweverFarRacersHaveMoved) {
  Rng rng(4);
  std::vector<Racer> racers(3 * Batch::size + 7);
  for (const std::int32_t most_moved_mm : {0, 40, 5000}) {
    for (std::size_t slot = 0; slot < racers.size(); ++slot)
      racers[slot].progress.place.mm = 700 - static_cast<std::int64_t>(slot) + rng.between(0, most_moved_mm);
    std::vector<std::uint32_t> expected(racers.size());
    std::iota(expected.begin(), expected.end(), 0U);
    std::ranges::stable_sort(expected, {},
                             [&](std::uint32_t slot) { return -racers[slot].progress.place.mm; });
    EXPECT_EQ(running_order(racers, {}), expected);
  }
}

}  // namespace
}  // namespace marbles
