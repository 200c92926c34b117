#pragma once

#include <deque>
#include <vector>

#include "client/scene/scene.h"
#include "client/view/cue_detector.h"
#include "common/random/rng.h"

namespace marbles::client {

/// What the camera's subject leaves behind it: a trail, and sparks.
class Trail {
 public:
  /// `shift` is how far the origin's move has carried everything.
  void observe(const MarbleSnapshot& snapshot, std::span<const CueEvent> cues, Vec3 shift);

  void add_to(Scene& scene, const ShownMarble& marble, float blend) const;

 private:
  struct Spark {
    Vec3 position;
    Vec3 velocity;
    Colour colour;
    float life = 1;  ///< Down to 0.
  };

  void burst(std::int32_t count, Vec3 position, Vec3 velocity, float spread, Colour colour);

  std::deque<Vec3> points_;  ///< Newest first, one for each tick.
  std::vector<Spark> sparks_;
  Rng rng_{1};
};

}  // namespace marbles::client
