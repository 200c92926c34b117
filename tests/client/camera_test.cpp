#include <gtest/gtest.h>

#include "client/view/sight.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/sight_check.h"

namespace marbles::client {
namespace {

TEST(Crane, ShowsTheTrackAheadThatTheRailHides) {
  scenarios::Sightings lifted;
  scenarios::Sightings on_rail;
  for (std::int32_t seed = 0; seed < 3; ++seed) {
    lifted += scenarios::sightings_in_run(seed, scenarios::best_pilot, driving_cameras.front().framing, 7200);
    on_rail += scenarios::sightings_in_run(seed, scenarios::best_pilot, {}, 7200);
  }
  EXPECT_GT(lifted.percent(lifted.track), 94);
  EXPECT_LT(on_rail.percent(on_rail.track), 80);
  EXPECT_GT(lifted.percent(lifted.marble), 98);
}

TEST(Crane, KeepsAFallingMarbleWellInsideThePicture) {
  for (const DrivingCamera& camera : driving_cameras) {
    const Input reckless{20, full_axis, button::boost};
    EXPECT_LT(scenarios::sightings_in_run(1, scenarios::holding(reckless), camera.framing, 2400)
                  .marble_towards_edge,
              0.75F)
        << camera.name;
  }
}

TEST(Director, StandsBesideSetPiecesWithTheMarbleInSight) {
  WatchedRace watched(scenarios::plan_of("set-pieces", 6), {});
  watched.focus_on(WatchedRace::Focus::director);
  std::int32_t standing = 0;
  std::int32_t in_sight = 0;
  while (watched.race().tick() < 120 * ticks_per_second) {
    watched.tick({});
    if (!watched.marble_view().framing().vantage) continue;
    const Viewpoint view = watched.camera_viewpoint();
    const Camera camera = watched.camera(1);
    ASSERT_LT(scenarios::towards_edge(camera, view.position), 0.85F);
    ++standing;
    in_sight += is_in_sight(landscape_around(view), camera.eye, view.position + world_up * 0.1F) ? 1 : 0;
  }
  EXPECT_GT(standing, 10 * ticks_per_second);
  EXPECT_GT(in_sight, standing * 8 / 10);
}

TEST(Director, HasAWideShotWithMostOfACrowdInIt) {
  WatchedRace watched(scenarios::plan_of("crowd", 300), {});
  while (watched.race().tick() < 10 * ticks_per_second) watched.tick({});
  const Shot wide = direct(watched.race(), 2);
  const Camera camera = ChaseCamera(snapshot_for(wide, watched.race()).view, wide.framing).camera();
  const auto is_shown = [&](Vec3 position) {
    return may_show(view_projection(camera, {1280, 720}), box_around(position, 0));
  };
  EXPECT_GT(length(camera.target - camera.eye), 10);
  const Bodies& bodies = watched.race().bodies();
  std::size_t shown = 0;
  for (std::size_t index = 0; index < bodies.size(); ++index)
    shown += is_shown(bodies.position[index]) ? 1U : 0U;
  EXPECT_GT(shown, 150U);
}

}  // namespace
}  // namespace marbles::client
