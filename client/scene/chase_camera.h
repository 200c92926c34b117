#pragma once

#include "client/scene/camera.h"
#include "common/race/viewpoint.h"

namespace marbles::client {

/// How a chase camera sits.
struct Framing {
  float behind = 2.3F;  ///< Metres along the rail.
  float ahead = 4;      ///< Metres to the road that it looks towards.
  float height = 1.3F;  ///< Metres over the floor: under the gates, and well over the walls.
};

/// Rides the rail a little behind a marble. That keeps it in the air that the track has claimed.
class ChaseCamera {
 public:
  /// Starts at rest behind the marble.
  explicit ChaseCamera(const Viewpoint& marble, Framing framing = {});

  /// Call after each tick.
  void follow(const Viewpoint& marble);

  /// In metres from the marble's origin. It is clear of every solid, and has the marble in view.
  [[nodiscard]] const Camera& camera() const { return camera_; }

 private:
  void approach(const Viewpoint& marble, float share);

  Framing framing_;
  // Eye and target are eased relative to the marble's station, so that speed adds no lag and the marble's
  // rattling in the trough does not shake the view.
  Cell origin_;
  Vec3 anchor_;
  Camera relative_;
  Camera camera_;
};

}  // namespace marbles::client
