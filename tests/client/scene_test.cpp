#include <gtest/gtest.h>

#include "client/render/lens.h"
#include "client/scene/dressing.h"
#include "client/scene/spectator.h"
#include "client/scene/units.h"
#include "common/physics/collide.h"
#include "tests/scenarios/drivers.h"

namespace marbles::client {
namespace {

using scenarios::glass;
using scenarios::rules;

/// To the nearest surface that a marble could hit, up to `reach`. Negative inside a solid.
float clearance(const Terrain& terrain, Vec3 point, float reach) {
  Contacts contacts;
  const Box region = box_around(point, reach);
  terrain.spans.for_each_in(region,
                            [&](std::size_t span) { collide(terrain.rail[span], point, reach, contacts); });
  terrain.blocks.for_each_in(
      region, [&](std::size_t block) { collide(terrain.blocks.boxes()[block], point, reach, contacts); });
  for (const Contact& contact : contacts.all()) reach = std::min(reach, contact.distance);
  return reach;
}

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
  for (std::int32_t seed = 0; seed < 10; ++seed) {
    marbles::Run run(rules(), scenarios::seed_number(seed), glass());
    Spectator spectator(run, {});
    while (!run.over()) {
      run.step(autopilot({}, run));
      spectator.observe(run);
      const Scene scene = spectator.scene(run, 1);
      if (run.state().progress.adrift_ticks < 30) {
        ASSERT_TRUE(may_show(view_projection(scene.camera, {960, 720}), box_around(run.position(), 0)))
            << scenarios::seed_number(seed) << ", tick " << run.state().tick;
      }
      for (std::int32_t index = run.first_live_segment(); index <= run.course().last_index(); ++index) {
        const Terrain& terrain = run.course().segment(index).terrain;
        const Vec3 eye = scene.camera.eye - metres_from(run.state().bodies.origin, terrain.origin);
        ASSERT_GE(clearance(terrain, eye, 0.25F), 0.25F)
            << scenarios::seed_number(seed) << ", tick " << run.state().tick;
      }
    }
  }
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
