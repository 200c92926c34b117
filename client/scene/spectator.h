#pragma once

#include "client/scene/figure.h"
#include "client/scene/follower.h"

namespace marbles::client {

/// Watches a run tick by tick, so that moments in between can be drawn.
class Spectator {
 public:
  Spectator(const Run& run, const std::string& seed, bool reduced_motion = false)
      : follower_(seed, sighting_of(run), {.steady = reduced_motion}),
        figure_(run.position(), run.rules().physics.marble_radius, livery_of(run.car().id)) {}

  /// Call after each tick.
  void observe(const Run& run) {
    const RunState& state = run.state();
    const Vec3 shift = follower_.observe(sighting_of(run));
    figure_.observe(state.bodies, 0, state.controls.boosting, state.respawn_in, shift);
  }

  /// The world `blend` of the way from the tick before to the latest.
  [[nodiscard]] Scene scene(float blend) const { return follower_.scene(figure_.at(blend), blend); }

  [[nodiscard]] Follower& follower() { return follower_; }
  [[nodiscard]] const Follower& follower() const { return follower_; }

 private:
  Follower follower_;
  Figure figure_;
};

}  // namespace marbles::client
