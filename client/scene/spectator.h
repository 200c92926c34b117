#pragma once

#include <cstdint>
#include <optional>

#include "client/scene/chase_camera.h"
#include "client/scene/scene.h"
#include "common/race/run.h"

namespace marbles::client {

/// Watches a run tick by tick and keeps what only the eye needs: the camera, the marble's orientation, and
/// the tick before, to draw moments in between. It never changes the run.
class Spectator {
 public:
  Spectator(const Run& run, const Palette& palette);

  /// Call after each tick.
  void observe(const Run& run);

  /// The world `blend` of the way from the tick before to the latest. It borrows the run's segments.
  [[nodiscard]] Scene scene(const Run& run, float blend) const;

  /// Empty before the first checkpoint.
  [[nodiscard]] std::optional<float> seconds_since_checkpoint(const Run& run) const;

 private:
  struct Moment {
    Camera camera;
    ShownMarble marble;
  };

  Palette palette_;
  ChaseCamera camera_;
  Moment before_;
  Moment latest_;
  Cell origin_;
  std::int32_t checkpoint_;
  std::optional<std::int32_t> checkpoint_tick_;
  bool fallen_ = false;
};

}  // namespace marbles::client
