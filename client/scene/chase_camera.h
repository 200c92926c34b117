#pragma once

#include "client/scene/camera.h"
#include "common/race/run.h"

namespace marbles::client {

/// Rides the rail a little behind the marble. That keeps it in the air that the track has claimed, so it
/// cannot end up inside an island or another piece.
class ChaseCamera {
 public:
  /// Starts at rest behind the marble.
  explicit ChaseCamera(const Run& run);

  /// Call after each tick.
  void follow(const Run& run);

  /// In metres from the run's origin.
  [[nodiscard]] Camera camera() const;

 private:
  void approach(const Run& run, float share);

  // Eye and target are eased relative to the marble's station, so that speed adds no lag and the marble's
  // rattling in the trough does not shake the view.
  Cell origin_;
  Vec3 anchor_;
  Camera relative_;
};

}  // namespace marbles::client
