#pragma once

#include <optional>
#include <string>

#include "client/view/driving_cameras.h"
#include "client/view/finish_line.h"
#include "client/view/marble_interpolator.h"
#include "client/view/marble_view.h"

namespace marbles::client {

/// Watches a run tick by tick, so that moments in between can be drawn.
class RunView {
 public:
  RunView(const Run& run, const std::string& seed, bool reduced_motion = false)
      : marble_view_(seed, snapshot_of(run), driving_framing({}, reduced_motion)),
        interpolator_(run.position(), run.rules().physics.marble_radius, livery_of(run.car().id)) {
    find_finish(run);
  }

  /// Call after each tick.
  void observe(const Run& run) {
    const RunState& state = run.state();
    const Vec3 shift = marble_view_.observe(snapshot_of(run));
    interpolator_.observe(state.bodies, 0, state.controls.boosting, state.respawn_in, shift);
    find_finish(run);
  }

  /// The world `blend` of the way from the tick before to the latest.
  [[nodiscard]] Scene scene(float blend) const {
    Scene scene = marble_view_.scene(interpolator_.at(blend), blend);
    if (finish_) add_finish_line(scene, *finish_);
    return scene;
  }

  [[nodiscard]] Vec3 position(float blend) const { return interpolator_.at(blend).position; }
  /// Of a stage, once it is on track that is drawn.
  [[nodiscard]] const std::optional<Station>& finish() const { return finish_; }

  [[nodiscard]] MarbleView& marble_view() { return marble_view_; }
  [[nodiscard]] const MarbleView& marble_view() const { return marble_view_; }

 private:
  void find_finish(const Run& run) {
    const std::optional<std::int64_t> finish_mm = finish_mm_of(run);
    finish_.reset();
    if (finish_mm && marble_view_.track().shows(*finish_mm))
      finish_ = run.course().station_at({*finish_mm}, run.state().bodies.origin);
  }

  MarbleView marble_view_;
  MarbleInterpolator interpolator_;
  std::optional<Station> finish_;
};

}  // namespace marbles::client
