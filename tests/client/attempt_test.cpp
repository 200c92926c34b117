#include "client/session/attempt.h"

#include <gtest/gtest.h>

#include "client/render/quality_governor.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using scenarios::glass;
using scenarios::rules;
using Phase = Attempt::Phase;

/// Plays a log as a window would, drawing every frame, until the clock runs out.
Attempt played(const InputLog& log, std::int32_t frames_per_second) {
  Attempt attempt(LoneRun(rules(), "frames", glass()), Phase::countdown);
  while (attempt.phase() != Phase::finished) {
    attempt.advance(1'000'000'000ns / frames_per_second,
                    [&] { return log.at(attempt.lone().recording.inputs().size()); });
    EXPECT_FALSE(attempt.scene().models.empty());
  }
  return attempt;
}

TEST(Attempt, OneLogGivesOneHashAtAnyFrameRateAndInTheVerifier) {
  InputLog log = scenarios::autopilot_run("frames", 1500).inputs();
  for (const Input input : scenarios::random_log(Rng(1), 9000)) log.push_back(input);
  const Attempt usual = played(log, 60);
  ASSERT_GT(usual.run().state().falls, 0);
  EXPECT_EQ(played(log, 5).run().state_hash(), usual.run().state_hash());
  EXPECT_EQ(played(log, 240).run().state_hash(), usual.run().state_hash());

  const proto::RunFile file =
      proto::sign_run(usual.lone().recording, {newest_edition().id, "frames", "glass", "human"}, "Ada",
                      scenarios::player('a'));
  EXPECT_EQ(proto::verify_run(file.bytes)->state_hash, to_hex(usual.run().state_hash()));
}

TEST(Attempt, PlaysSixtyTicksASecondAndDoesNotRaceThroughAStall) {
  for (const std::chrono::nanoseconds frame : {1'000'000'000ns, 500'000'000ns, 4'000'000ns}) {
    Attempt attempt(LoneRun(rules(), "frames", glass()), Phase::countdown);
    for (auto time = 0ns; time < 5s; time += frame) attempt.advance(frame, [] { return Input{}; });
    EXPECT_EQ(attempt.run().state().tick, 120);
    EXPECT_EQ(attempt.pacing().speed_percent, 100U);
    attempt.advance(2s, [] { return Input{}; });
    EXPECT_EQ(attempt.run().state().tick, 180);
    EXPECT_EQ(attempt.pacing().speed_percent, 75U);
  }
}

TEST(QualityGovernor, LowersPresetsAndThenPixelsOnlyWhileFramesStaySlow) {
  QualityGovernor governor(qualities.back());
  const auto drive = [&](std::chrono::nanoseconds frame, std::chrono::seconds time) {
    for (auto left = std::chrono::nanoseconds(time); left > 0s; left -= frame) governor.observe(frame);
    return std::string(governor.quality().name) + " / " + std::to_string(governor.coarseness());
  };
  EXPECT_EQ(drive(5s, 5s), "high / 1");
  EXPECT_EQ(drive(33ms, 60s), "high / 1");
  EXPECT_EQ(drive(80ms, 3s), "medium / 1");
  EXPECT_EQ(drive(80ms, 60s), "low / 1");
  EXPECT_EQ(drive(300ms, 60s), "low / 4");
}

TEST(Attempt, DrawsEvenMotionBetweenTicksAlsoWhenTheOriginMoves) {
  Attempt attempt(LoneRun(rules(), "frames", glass()), Phase::ready);
  Vec3 last;
  while (attempt.run().state().checkpoint < 4) {
    attempt.advance(2ms, [&] { return autopilot({}, attempt.run()); });
    const Scene scene = attempt.scene();
    const Vec3 position = scene.marbles.at(0).position + metres_from({}, attempt.run().state().bodies.origin);
    if (attempt.run().state().tick > 60) {
      ASSERT_NEAR(length(position - last) / 0.002F, length(viewpoint_of(attempt.run()).velocity), 2.5);
    }
    last = position;
  }
}

}  // namespace
}  // namespace marbles::client
