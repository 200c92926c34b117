#include "client/scene/chase_camera.h"

#include <algorithm>

namespace marbles::client {
namespace {

struct ChaseTuning {
  std::int64_t behind_mm = 2300;
  std::int64_t ahead_mm = 4000;
  float height = 1.3F;       ///< Metres over the floor: under the gates, and well over the walls.
  float road_share = 0.5F;   ///< How far the view turns from the marble to the road ahead.
  float widest_turn = 0.3F;  ///< The most that it does, as a chord of the unit sphere.
  float easing = 0.14F;      ///< Share of the way to the goal in one tick.
  float slow_view = 0.98F;   ///< Radians.
  float view_per_speed = 0.018F;
  float fastest_speed = 13;
};

constexpr ChaseTuning tuning;

Camera goal(const Run& run) {
  const RunState& state = run.state();
  const auto on_rail = [&](std::int64_t offset_mm) {
    return run.course().station_at(state.progress.place_mm + offset_mm, state.bodies.origin).position;
  };
  // Over a crest the rail behind is lower than the marble, and the eye must not sink with it.
  Vec3 eye = on_rail(-tuning.behind_mm);
  eye.y = std::max(eye.y, mix(eye.y, on_rail(0).y, 0.5F)) + tuning.height;

  const Vec3 to_marble = normalized(run.position() - eye + Vec3{1e-4F, 0, 0});
  const Vec3 to_road = normalized(on_rail(tuning.ahead_mm) + world_up * 0.6F - eye);
  const Vec3 view = to_marble + limited((to_road - to_marble) * tuning.road_share, tuning.widest_turn);
  const float speed = std::min(length(state.bodies.velocity[0]), tuning.fastest_speed);
  return {eye, eye + view * 3, tuning.slow_view + tuning.view_per_speed * speed};
}

}  // namespace

ChaseCamera::ChaseCamera(const Run& run)
    : origin_(run.state().bodies.origin), anchor_(run.footing().rail.position) {
  approach(run, 1);
}

void ChaseCamera::follow(const Run& run) {
  constexpr float longest_stride = 0.6F;  // Metres a tick. More means that the marble skipped some track.
  const Cell origin = run.state().bodies.origin;
  const Vec3 anchor = run.footing().rail.position;
  const Vec3 stride = anchor - (anchor_ + metres_from(origin, origin_));
  const Vec3 skipped = stride - limited(stride, longest_stride);
  relative_.eye -= skipped;
  relative_.target -= skipped;
  origin_ = origin;
  anchor_ = anchor;
  approach(run, tuning.easing);
}

void ChaseCamera::approach(const Run& run, float share) {
  const Camera wanted = goal(run);
  relative_ =
      between(relative_, {wanted.eye - anchor_, wanted.target - anchor_, wanted.field_of_view}, share);
}

Camera ChaseCamera::camera() const {
  return {anchor_ + relative_.eye, anchor_ + relative_.target, relative_.field_of_view};
}

}  // namespace marbles::client
