#include <gmock/gmock.h>

#include <map>
#include <set>

#include "client/meshes/landmarks.h"
#include "client/render/landmark_pass.h"
#include "client/view/run_view.h"
#include "tests/scenarios/drivers.h"

namespace marbles::client {
namespace {

TEST(Sky, ASeedGoesThroughEveryMoodAndLandmarkBeforeItRepeatsOne) {
  std::set<Mood> moods;
  std::set<std::string_view> landmarks;
  for (std::int32_t number = 0; number < 6; ++number) {
    moods.insert(mood_of("moods", number));
    for (const Landmark& landmark : atmosphere_of("moods", number).landmarks)
      landmarks.insert(name_of(landmark));
  }
  EXPECT_EQ(moods.size(), mood_count);
  EXPECT_EQ(landmarks.size(), landmark_kinds);
  EXPECT_NE(atmosphere_of("moods", 0), atmosphere_of("moods", 6));
}

TEST(Sky, InStillsOf40SeedsMostHaveALandmarkAndNoneIsInMoreThanAFifth) {
  std::map<std::string_view, std::int32_t> stills_with;
  std::int32_t bare = 0;
  for (std::int32_t number = 0; number < 40; ++number) {
    const std::string seed = scenarios::seed_number(number);
    marbles::Run run(scenarios::rules(), seed, scenarios::glass());
    while (run.state().tick < 10 * ticks_per_second) run.step(autopilot({}, run));
    const Scene scene = RunView(run, seed).scene(1);
    std::int32_t shown = 0;
    for (const Landmark& landmark : scene.atmosphere.landmarks) {
      if (!is_in_view(landmark, scene.camera.eye, view_projection(scene.camera, {1280, 720}))) continue;
      ++stills_with[name_of(landmark)];
      ++shown;
    }
    bare += shown == 0 ? 1 : 0;
  }
  RecordProperty("stills_with", testing::PrintToString(stills_with));
  EXPECT_THAT(stills_with, testing::Each(testing::Pair(testing::_, testing::Le(8))));
  EXPECT_LE(bare, 4);
}

TEST(Sky, EveryLandmarkKeepsToTheBoxByWhichItIsCulled) {
  for (std::size_t kind = 0; kind < landmark_kinds; ++kind) {
    for (std::uint64_t variant = 0; variant < 8; ++variant) {
      const Landmark landmark{kind, variant, {}};
      float farthest = 0;
      for (const Vertex& vertex : landmark_mesh(landmark).vertices) {
        const auto [x, y, z] = vertex.position;
        ASSERT_TRUE(std::isfinite(x + y + z + length(vertex.normal))) << name_of(landmark);
        farthest = std::max({farthest, std::abs(x), std::abs(y), std::abs(z)});
      }
      EXPECT_THAT(farthest, testing::AllOf(testing::Gt(0.6), testing::Le(1.05)))
          << name_of(landmark) << ' ' << variant;
    }
  }
}

TEST(Sky, OldLandmarksHaveGoneBeforeNewOnesCome) {
  const Atmosphere from = atmosphere_of("fade", 0);
  const Atmosphere to = atmosphere_of("fade", 1);
  EXPECT_EQ(between(from, to, 0).landmarks, from.landmarks);
  EXPECT_THAT(between(from, to, 0.5F).landmarks, testing::IsEmpty());
  EXPECT_FLOAT_EQ(between(from, to, 0.75F).landmarks.at(0).opacity, 0.5F);
  EXPECT_EQ(between(from, to, 1).landmarks, to.landmarks);
}

}  // namespace
}  // namespace marbles::client
