#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <set>

#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles {
namespace {

TEST(Trig, DirectionAgreesWithTheCLibrary) {
  Rng rng(1);
  for (int sample = 0; sample < 20'000; ++sample) {
    const float angle = sample % 2 == 0 ? rng.real(-7, 7) : rng.real(-1e5F, 1e5F);
    ASSERT_NEAR(direction(angle).x, std::cos(double{angle}), 1e-7) << angle;
    ASSERT_NEAR(direction(angle).z, std::sin(double{angle}), 1e-7) << angle;
  }
}

TEST(Trig, ArctanAgreesWithTheCLibrary) {
  for (const float ratio : {0.F, 1e-6F, 0.3F, -0.5F, 1.F, 7.F, -1e4F, 1e20F}) {
    EXPECT_NEAR(arctan(ratio), std::atan(double{ratio}), 3e-7) << ratio;
  }
  EXPECT_NEAR(arctan_over_ratio(0.4142F), std::atan(0.4142) / 0.4142, 2e-5);
}

TEST(Rng, GivesSplitMix64sPublishedSequence) {
  Rng rng(1234567);
  EXPECT_EQ(rng.bits(), 6457827717110365317U);
  EXPECT_EQ(rng.bits(), 3203168211198807973U);
}

TEST(Rng, BetweenReachesBothEndsAndNothingElse) {
  Rng rng(2);
  std::set<int> seen;
  for (int draw = 0; draw < 500; ++draw) seen.insert(rng.between(-2, 2));
  EXPECT_EQ(seen, (std::set{-2, -1, 0, 1, 2}));
}

TEST(Rng, PicksInProportionToWeightAndNeverAWeightOfZero) {
  Rng rng(3);
  constexpr std::array weights{0, 1, 0, 3};
  std::array<int, 4> picked{};
  for (int draw = 0; draw < 8000; ++draw)
    ++picked.at(static_cast<std::size_t>(rng.pick(weights, std::identity{})));
  EXPECT_EQ(picked[0], 0);
  EXPECT_NEAR(picked[1], 2000, 150);
}

TEST(Family, AStreamDependsOnItsSeedAndLabelsAlone) {
  const Family family("seed");
  EXPECT_EQ(family.child("segment", 12).rng("wfc").bits(), Family("seed").rng("segment", 12, "wfc").bits());
  const std::set firsts{family.rng("segment", 12).bits(), family.rng("segment", 13).bits(),
                        family.rng("a", "bc").bits(), family.rng("ab", "c").bits(),
                        Family("Seed").rng("segment", 12).bits()};
  EXPECT_EQ(firsts.size(), 5);
}

TEST(Hasher, SeesOrderButNotTheWidthOfAnInteger) {
  EXPECT_NE(Hasher().add(1, 2).value(), Hasher().add(2, 1).value());
  EXPECT_NE(Hasher().add(0).value(), Hasher().add(0, 0).value());
  EXPECT_EQ(Hasher().add(std::int8_t{-3}).value(), Hasher().add(std::int64_t{-3}).value());
  EXPECT_EQ(to_hex(0x0123456789abcdefU), "0123456789abcdef");
}

}  // namespace
}  // namespace marbles
