#pragma once

#include <cstdint>
#include <vector>

#include "client/scene/camera.h"
#include "client/scene/scene.h"
#include "common/loop/loop_track.h"

namespace marbles::client {

/// With all of a loop in view.
Orbit overview_of(const LoopTrack& track);

/// Places beside a loop from which a camera sees into the channel, one for each stretch of a lap.
class Stands {
 public:
  explicit Stands(const LoopTrack& track);

  /// From the stand of the stretch that holds a distance, and zoomed so that a marble keeps its size.
  [[nodiscard]] Camera camera(std::int64_t mm, Vec3 marble) const;

 private:
  std::int64_t lap_mm_;
  std::vector<Vec3> eyes_;
};

// These two are for a camera that may be far off.
void keep_fog_beyond_target(Scene& scene);
void enlarge_far_marbles(Scene& scene);

}  // namespace marbles::client
