#include <gmock/gmock.h>

#include <map>
#include <set>

#include "client/meshes/dressing.h"
#include "tests/scenarios/camera_check.h"

namespace marbles::client {
namespace {

using scenarios::glass;
using scenarios::rules;

TEST(VisibleTrack, NothingPops) {
  marbles::Run run(rules(), "stream", glass());
  RunView run_view(run, "stream");
  Scene before = run_view.scene(1);
  std::size_t sunk = 0;
  while (run.state().checkpoint < 12 && !run.over()) {
    Input input = autopilot({}, run);
    if (run.state().tick == 900) input.buttons |= button::back;
    const Cell origin = run.state().bodies.origin;
    run.step(input);
    run_view.observe(run);
    const Scene scene = run_view.scene(1);
    std::map<std::uint64_t, std::pair<float, float>> presences;
    for (const ShownModel& model : before.models) presences[model.key] = {model.presence, 2};
    for (const ShownModel& model : scene.models) presences[model.key].second = model.presence;
    for (const auto& [key, change] : presences) {
      ASSERT_NEAR(change.first, change.second, 0.02) << run.state().tick;
      sunk += change.second == 2 ? 1 : 0;
    }
    const Vec3 stride = scene.marbles[0].position - before.marbles[0].position -
                        metres_from(run.state().bodies.origin, origin);
    ASSERT_TRUE(length(stride) < 0.6F || before.marbles[0].radius + scene.marbles[0].radius < 0.03F)
        << run.state().tick;
    ASSERT_LT(length(scene.atmosphere.horizon - before.atmosphere.horizon), 0.006F);
    before = scene;
  }
  EXPECT_EQ(run.state().falls, 1);
  EXPECT_GE(sunk, 7U);
  EXPECT_EQ(run_view.marble_view().track().mood(), mood_of("stream", 2));
}

TEST(VisibleTrack, AnOrnamentIsFlungOnceByWhatRunsIntoIt) {
  const marbles::Run run(rules(), "garden", glass());
  VisibleTrack track("garden", snapshot_of(run));
  const Vec3 foot = loose_ornaments(run.course().segment(1)).at(0);
  const auto flings = [&] {
    return std::ranges::max(track.scene(1).models, {},
                            [](const ShownModel& model) { return model.flings.size(); })
        .flings;
  };
  track.knock(foot + world_up * 5, {3, 0, 0}, 1);
  EXPECT_TRUE(flings().empty());
  track.knock(foot + world_up * 0.1F, {3, 0, 0}, 1);
  track.knock(foot + world_up * 0.1F, {3, 0, 0}, 1);
  ASSERT_EQ(flings().size(), 1U);
  EXPECT_EQ(flings()[0].pivot, foot);
  EXPECT_GT(flings()[0].velocity.x, 2);
}

TEST(Happenings, MilestonesAreAt100And250AndThenFurtherApart) {
  std::set<std::int64_t> milestones;
  for (std::int64_t mm = -5000; mm < 2'499'999; mm += 999) milestones.insert(milestone_at(mm));
  EXPECT_THAT(milestones, testing::ElementsAre(0, 100, 250, 500, 750, 1000, 1500, 2000));
}

TEST(Happenings, EveryCueComesFromRealDriving) {
  std::map<Cue, std::int32_t> counts;
  std::int32_t falls = 0;
  std::int32_t checkpoints = 0;
  for (std::int32_t seed = 0; seed < 6; ++seed) {
    marbles::Run run(rules(), scenarios::seed_number(seed), glass());
    CueDetector detector(snapshot_of(run));
    while (!run.over()) {
      Input input = autopilot({}, run);
      if (run.state().tick % 200 < 25) input.steer = full_axis;
      run.step(input);
      for (const CueEvent cue_event : detector.observe(snapshot_of(run))) ++counts[cue_event.cue];
    }
    falls += run.state().falls;
    checkpoints += run.state().checkpoint - first_raced_segment;
  }
  EXPECT_EQ(counts.size(), cue_count);
  EXPECT_EQ(counts[Cue::fall], falls);
  EXPECT_EQ(counts[Cue::checkpoint], checkpoints);
}

}  // namespace
}  // namespace marbles::client
