#include "tests/scenarios/balance.h"

#include <gtest/gtest.h>

#include "tests/scenarios/tricks.h"

// Small samples of what `marbles-study` measures in full.

namespace marbles {
namespace {

using scenarios::glass;

TEST(Balance, SkillPaysAndAKeyboardCanGetThere) {
  const auto total_mm = [](const auto& driver_for) {
    std::int64_t total = 0;
    for (std::int32_t seed = 0; seed < 16; ++seed)
      total += scenarios::play_out(seed, glass(), driver_for(seed)).distance_mm;
    return static_cast<double>(total);
  };
  const double best = total_mm([](std::int32_t) { return scenarios::best_pilot; });
  for (const scenarios::Skill& skill : scenarios::skills()) {
    const double share = total_mm(skill.driver) / best;
    EXPECT_GE(share, skill.least) << skill.name;
    EXPECT_LT(share, skill.most) << skill.name;
  }
}

TEST(Balance, NoTrickPlayedAtRandomBeatsTheAutopilot) {
  constexpr std::int32_t ticks = 40 * ticks_per_second;
  for (std::int32_t seed = 0; seed < 10; ++seed) {
    const std::string name = scenarios::seed_number(seed);
    const std::int64_t clean_mm = scenarios::autopilot_run(name, ticks).run().state().progress.distance_mm;
    for (const scenarios::Trick& trick : scenarios::tricks) {
      marbles::Run run(scenarios::rules(), name, glass());
      scenarios::play_at_random(run, trick, Family(trick.name).rng(seed), ticks);
      EXPECT_LT(run.state().progress.distance_mm, clean_mm) << trick.name << " on " << name;
      EXPECT_LT(length(run.position()), 1000) << trick.name << " on " << name;
    }
  }
}

}  // namespace
}  // namespace marbles
