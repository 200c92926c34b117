#pragma once

#include "client/scene/camera.h"
#include "common/pilot/viewpoint.h"

namespace marbles::client {

/// How a chase camera sits.
struct Framing {
  float behind = 2.3F;  ///< Metres along the rail.
  float ahead = 4;      ///< Metres to the road that it looks towards.
  float height = 1.3F;  ///< Metres over the floor: under the gates, and well over the walls.
  float aside = 0;      ///< Metres to the right. That leaves the track's own air: see `has_clear_run`.
  bool steady = false;  ///< It does not bank, lean, widen or shake.
};

/// Whether a camera framed so would meet nothing, and see the track, for that many metres.
bool has_clear_run(const Viewpoint& marble, const Framing& framing, float metres);

/// Rides the rail a little behind a marble. That keeps it in the air that the track has claimed.
class ChaseCamera {
 public:
  /// Starts at rest behind the marble.
  explicit ChaseCamera(const Viewpoint& marble, Framing framing = {});

  /// Call after each tick.
  void follow(const Viewpoint& marble);

  /// From 0 to 1.
  void jolt(float strength) { shake_ = framing_.steady ? 0 : std::max(shake_, strength); }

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
  float shake_ = 0;
};

}  // namespace marbles::client
