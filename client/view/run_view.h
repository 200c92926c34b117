#pragma once

#include "client/view/marble_interpolator.h"
#include "client/view/marble_view.h"

namespace marbles::client {

/// Watches a run tick by tick, so that moments in between can be drawn.
class RunView {
 public:
  RunView(const Run& run, const std::string& seed, bool reduced_motion = false)
      : marble_view_(seed, snapshot_of(run), {.steady = reduced_motion}),
        interpolator_(run.position(), run.rules().physics.marble_radius, livery_of(run.car().id)) {}

  /// Call after each tick.
  void observe(const Run& run) {
    const RunState& state = run.state();
    const Vec3 shift = marble_view_.observe(snapshot_of(run));
    interpolator_.observe(state.bodies, 0, state.controls.boosting, state.respawn_in, shift);
  }

  /// The world `blend` of the way from the tick before to the latest.
  [[nodiscard]] Scene scene(float blend) const { return marble_view_.scene(interpolator_.at(blend), blend); }

  [[nodiscard]] MarbleView& marble_view() { return marble_view_; }
  [[nodiscard]] const MarbleView& marble_view() const { return marble_view_; }

 private:
  MarbleView marble_view_;
  MarbleInterpolator interpolator_;
};

}  // namespace marbles::client
