#include "client/session/lapped_loop.h"

#include <algorithm>

#include "common/loop/clearance.h"

namespace marbles::client {
namespace {

// Metres.
constexpr float trail_length = 7;
constexpr float trail_height = 4.6F;
constexpr float stand_height = 3.4F;

Orbit overview(const Loop& loop) {
  const Box box = bounds_of(loop);
  const Vec3 middle = mix(box.low, box.high, 0.5F);
  return {.centre = {middle.x, -2, middle.z}, .distance = length(box.high - box.low) * 0.95F};
}

/// Open ground beside the ring, with no track or tree at hand.
std::vector<Vec3> find_stands(const Loop& loop) {
  const Clearance clearance(loop.parts);
  std::vector<Vec3> stands;
  for (const Part& part : std::span(loop.parts).first(loop.ring_parts)) {
    const Station& station = part.lanes.front().front().start;
    for (const float side : {-9.F, 9.F}) {
      const Vec3 foot = at_height(from_above(station.position + right_of(station) * side), 0);
      const bool apart = std::ranges::none_of(stands, [&](Vec3 other) { return length(other - foot) < 12; });
      const bool treeless = std::ranges::none_of(
          loop.decor, [&](const Prop& prop) { return length(prop.position - foot) < 3.5F; });
      if (apart && treeless && clearance.is_clear(foot, 100, 5))
        stands.push_back(foot + world_up * stand_height);
    }
  }
  if (stands.empty()) stands.push_back(overview(loop).camera().eye);
  return stands;
}

Vec3 centre_of(const Station& station) { return station.position + up_of(station) * Lapper::radius; }

}  // namespace

LappedLoop::LappedLoop(std::string seed, View view)
    : seed_(std::move(seed)),
      loop_(generate_loop(seed_)),
      palette_(daylight_palette_of(seed_)),
      scenery_(loop_, palette_),
      lapper_(loop_),
      view_(view),
      stands_(find_stands(loop_)),
      trailing_(lapper_.station().position + Vec3{-trail_length, trail_height, 0}) {
  latest_.marble = {
      .position = centre_of(lapper_.station()), .radius = Lapper::radius, .livery = livery_of("glass")};
  orbit = overview(loop_);
  stand_ = nearest_stand();
  show(view);
}

void LappedLoop::show(View view) {
  view_ = view;
  latest_.camera = camera();
  before_ = latest_;
}

void LappedLoop::tick(Input /*player*/) {
  constexpr float drift = 0.00012F;  // Turns a tick.
  constexpr float trail_easing = 0.05F;
  ++ticks_;
  before_ = latest_;
  lapper_.step();
  const Station station = lapper_.station();
  ShownMarble& marble = latest_.marble;
  marble.position = centre_of(station);
  marble.rotation =
      spun(marble.rotation, cross(world_up, marble.position - before_.marble.position) * (1 / marble.radius));
  marble.boost = mix(marble.boost, lapper_.fanned() ? 1.F : 0.F, 0.15F);

  if (orbit_drifts) orbit.drag(drift, 0);
  // On a leash, so that it cuts corners instead of swinging round with every turn.
  const Vec3 leash = at_height(from_above(trailing_ - marble.position) - station.heading * 0.01F, 0);
  const Vec3 behind = marble.position + normalized(leash) * trail_length;
  trailing_ = {behind.x, mix(trailing_.y, marble.position.y + trail_height, trail_easing), behind.z};

  const bool moves_on = length(nearest_stand() - marble.position) < 0.5F * length(stand_ - marble.position);
  if (moves_on) stand_ = nearest_stand();
  latest_.camera = camera();
  if (moves_on && view_ == View::ground) before_.camera = latest_.camera;
}

Vec3 LappedLoop::nearest_stand() const {
  return std::ranges::min(stands_, {}, [&](Vec3 stand) { return length(stand - latest_.marble.position); });
}

Camera LappedLoop::camera() const {
  if (view_ == View::orbit) return orbit.camera();
  return {view_ == View::follow ? trailing_ : stand_, latest_.marble.position, 0.9F};
}

Scene LappedLoop::scene(float blend) const {
  Scene scene{palette_,
              daylight_of(seed_),
              between(before_.camera, latest_.camera, blend),
              scenery_.models(animation_seconds(ticks_, blend)),
              {between(before_.marble, latest_.marble, blend)}};
  place_fog(scene);
  return scene;
}

void LappedLoop::place_fog(Scene& scene) {
  scene.clear_distance = 1.4F * length(scene.camera.target - scene.camera.eye) + 20;
  scene.visibility = 130;
}

}  // namespace marbles::client
