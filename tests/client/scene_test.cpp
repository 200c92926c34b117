#include <gtest/gtest.h>

#include <set>

#include "client/meshes/dressing.h"
#include "client/render/frame.h"
#include "client/scene/units.h"
#include "client/view/run_view.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/geometry_check.h"

namespace marbles::client {
namespace {

using scenarios::glass;
using scenarios::rules;

TEST(SegmentMesh, FacesOutwardsEverywhere) {
  Course course(rules().course, "mesh");
  course.extend_to(15);
  for (std::int32_t index = 0; index <= 15; ++index) {
    const Mesh mesh = segment_mesh(course.segment(index), palette_of("mesh"));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto corner = [&](std::size_t offset) { return mesh.vertices.at(mesh.indices[first + offset]); };
      const Vec3 area =
          cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
      ASSERT_GT(dot(area, corner(0).normal), -1e-5) << "segment " << index;
      ASSERT_NEAR(length(corner(0).normal), 1, 1e-4) << "segment " << index;
    }
  }
}

TEST(ChaseCamera, StaysOutOfSolidsAndKeepsTheMarbleInView) {
  for (std::int32_t seed = 0; seed < 4; ++seed) {
    EXPECT_EQ(scenarios::find_camera_fault_in_run(seed, scenarios::best_pilot, 7200), "");
    EXPECT_EQ(
        scenarios::find_camera_fault_in_run(seed, scenarios::holding({20, full_axis, button::boost}), 7200),
        "");
    EXPECT_EQ(scenarios::find_camera_fault_in_race(seed, 7200), "");
  }
}

TEST(ChaseCamera, BanksIntoTurnsAndWidensUnlessMotionIsReduced) {
  marbles::Run run(rules(), "bank", glass());
  RunView lively(run, "bank");
  RunView steady(run, "bank", true);
  // The lifted camera widens for turns too, so only the close one shows what speed does.
  lively.marble_view().cut(snapshot_of(run), driving_framing("close", false));
  const Camera at_rest = lively.scene(1).camera;
  const float steady_view = steady.scene(1).camera.field_of_view;
  float into_turns = 0;
  while (run.state().tick < 1800) {
    run.step(autopilot({}, run));
    lively.observe(run);
    steady.observe(run);
    const Viewpoint view = viewpoint_of(run);
    into_turns +=
        lively.scene(1).camera.roll * dot(view.station(1).heading, right_of(view.station().heading));
    ASSERT_EQ(steady.scene(1).camera.roll, 0);
    ASSERT_EQ(steady.scene(1).camera.field_of_view, steady_view);
  }
  EXPECT_GT(into_turns, 1);
  EXPECT_GT(lively.scene(1).camera.field_of_view, at_rest.field_of_view + 0.05F);
}

TEST(Dressing, StaysInTheAirThatItsSegmentOwns) {
  Course course(rules().course, "garden");
  course.extend_to(30);
  std::set<std::string> names;
  for (std::int32_t index = 1; index <= 30; ++index) {
    const Segment& segment = course.segment(index);
    const std::vector<Claim> claims = claims_of(segment.layout, rules().course.headroom);
    for (const PlacedMesh& placed : placed_meshes_of(segment, segment.origin(), {})) {
      names.insert(placed.name);
      if (placed.name != "plant" && placed.name != "landmark" && placed.name != "waterfall") continue;
      const Box box = placed.mesh.bounds();
      for (const Vertex& vertex : placed.mesh.vertices) {
        const Vec3 inwards = limited(mix(box.low, box.high, 0.5F) - vertex.position, 0.2F);
        ASSERT_TRUE(scenarios::is_claimed(claims, segment.origin(), vertex.position + inwards) ||
                    placed.name == "waterfall")
            << placed.name << " in segment " << index;
        ASSERT_FALSE(placed.name == "waterfall" && vertex.position.y < box.high.y - 2 &&
                     scenarios::clearance(course, segment.origin(), vertex.position, 0.01F) < 0)
            << "segment " << index;
      }
    }
  }
  for (const char* name : {"plant", "landmark", "waterfall", "cave", "forest island", "meadow island",
                           "rocky island", "barren island", "abstract island", "snow island", "lava island"})
    EXPECT_TRUE(names.contains(name)) << name;
}

TEST(Lens, CullsOnlyWhatIsOutOfSight) {
  const glm::mat4 projection = view_projection({{}, {1, 0, 0}, 1}, {100, 100});
  EXPECT_TRUE(may_show(projection, box_around({5, 0, 0}, 1)));
  EXPECT_TRUE(may_show(projection, box_around({}, 100)));
  EXPECT_FALSE(may_show(projection, box_around({-5, 0, 0}, 1)));
  EXPECT_FALSE(may_show(projection, box_around({5, 0, 9}, 1)));
}

TEST(Units, ShowExactlyWhatWasReached) {
  EXPECT_EQ(metres_text(1'234'567), "1234.567 m");
  EXPECT_EQ(time_text(187 * 60 + 17), "3:07.2");
}

}  // namespace
}  // namespace marbles::client
