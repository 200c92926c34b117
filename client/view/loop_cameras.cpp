#include "client/view/loop_cameras.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/view/sight.h"

namespace marbles::client {
namespace {

constexpr std::int64_t stretch_mm = 14'000;

/// Of a few places around the middle of a stretch, the first that sees most of it.
Vec3 best_stand(const LoopTrack& track, const Landscape& landscape, std::int64_t from_mm,
                std::int64_t to_mm) {
  const auto seen_from = [&](Vec3 eye) {
    std::int32_t seen = 0;
    for (std::int64_t mm = from_mm; mm < to_mm; mm += 1000)
      seen += is_in_sight(landscape, eye, station_at(track.lap.rail, mm).position + world_up * 0.15F) ? 1 : 0;
    return seen;
  };
  const Station last = station_at(track.lap.rail, (from_mm + 3 * to_mm) / 4);
  float top = 0;
  for (std::int64_t mm = from_mm; mm < to_mm; mm += 1000)
    top = std::max(top, station_at(track.lap.rail, mm).position.y);
  Vec3 best;
  std::int32_t most = -1;
  for (const float height : {3.5F, 6.F}) {
    for (const float side : {-2.8F, 2.8F}) {
      const Vec3 eye = at_height(from_above(last.position + right_of(last) * side), top + height);
      if (const std::int32_t seen = seen_from(eye); seen > most) {
        best = eye;
        most = seen;
      }
    }
  }
  return best;
}

}  // namespace

Orbit overview_of(const LoopTrack& track) {
  Box box;
  for (const Span& span : track.lap.rail) box = merged(box, bounds_of(span));
  const Vec3 middle = mix(box.low, box.high, 0.5F);
  return {.centre = {middle.x, -3, middle.z},
          .distance = length(box.high - box.low) * 0.92F + 12,
          .pitch = 0.62F};
}

Stands::Stands(const LoopTrack& track) : lap_mm_(track.lap_mm()) {
  const Landscape landscape(std::array{&track.lap.terrain}, {});
  const std::int64_t count = lap_mm_ / stretch_mm;
  for (std::int64_t stretch = 0; stretch < count; ++stretch)
    eyes_.push_back(best_stand(track, landscape, lap_mm_ * stretch / count, lap_mm_ * (stretch + 1) / count));
}

Camera Stands::camera(std::int64_t mm, Vec3 marble) const {
  constexpr float metres_in_view = 6.5F;
  const std::int64_t round_mm = std::max<std::int64_t>(mm, 0) % lap_mm_;
  const Vec3 eye = eyes_[static_cast<std::size_t>(round_mm * std::ssize(eyes_) / lap_mm_)];
  return {eye, marble, std::min(2 * std::atan2(metres_in_view / 2, length(marble - eye)), 1.F)};
}

void keep_fog_beyond_target(Scene& scene) {
  scene.clear_distance =
      std::max(scene.clear_distance, 1.3F * length(scene.camera.target - scene.camera.eye));
}

void enlarge_far_marbles(Scene& scene) {
  constexpr float true_size_within = 16;  // Metres.
  constexpr float most_growth = 3.6F;
  const float growth =
      bounded(length(scene.camera.target - scene.camera.eye) / true_size_within, 1, most_growth);
  for (ShownMarble& marble : scene.marbles) {
    marble.position.y += marble.radius * (growth - 1);
    marble.radius *= growth;
  }
}

}  // namespace marbles::client
