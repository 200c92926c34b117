#pragma once

#include <algorithm>

#include "client/scene/camera.h"
#include "client/view/crane.h"
#include "client/view/framing.h"

namespace marbles::client {

/// Follows a marble as its `Framing` says: along the rail, on a crane, or from a vantage.
class ChaseCamera {
 public:
  /// Starts at rest behind the marble.
  explicit ChaseCamera(const Viewpoint& marble, const Framing& framing = {});

  /// Call after each tick.
  void follow(const Viewpoint& marble);

  /// From 0 to 1.
  void jolt(float strength) { shake_ = framing_.steady ? 0 : std::max(shake_, strength); }

  /// In metres from the marble's origin. It is clear of every solid, and has the marble in view.
  [[nodiscard]] const Camera& camera() const { return camera_; }

 private:
  [[nodiscard]] Vec3 anchor_of(const Viewpoint& marble) const;
  void approach(const Viewpoint& marble, float share);

  Framing framing_;
  Crane crane_;
  // Eye and target are eased relative to the marble's station, so that speed adds no lag and the marble's
  // rattling in the trough does not shake the view.
  Cell origin_;
  Vec3 anchor_;
  Vec3 stride_;  ///< Of the anchor in a tick, smoothed.
  Camera relative_;
  Camera camera_;
  float shake_ = 0;
};

}  // namespace marbles::client
