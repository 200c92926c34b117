#pragma once

#include <utility>

#include "client/scene/scene.h"
#include "common/physics/bodies.h"
#include "common/physics/tuning.h"

namespace marbles::client {

/// What the eye needs of one marble beyond its body: how it is turned, and where it was a tick ago.
class MarbleInterpolator {
 public:
  MarbleInterpolator(Vec3 position, float radius, const Livery& livery)
      : latest_{.position = position, .radius = radius, .livery = livery},
        was_at_(position),
        was_radius_(radius),
        full_radius_(radius) {}

  /// Call after each tick. `shift` is how far the origin's move has carried everything. A fallen marble
  /// shrinks away, and grows again where it is put down.
  void observe(const Bodies& bodies, std::size_t slot, bool boosting, std::int32_t respawn_in, Vec3 shift) {
    constexpr float fastest_spin = 32;  // Radians a second. Any faster, and a pattern seems to run backwards.
    constexpr float longest_stride = 0.75F;
    constexpr std::int32_t vanishing_ticks = 14;
    was_at_ = latest_.position + shift;
    was_turned_ = latest_.rotation;
    was_radius_ = latest_.radius;
    latest_.position = bodies.position[slot];
    if ((std::exchange(fallen_, respawn_in > 0) && respawn_in == 0) ||
        length(latest_.position - was_at_) > longest_stride) {
      was_at_ = latest_.position;
      was_radius_ = 0;
    }
    latest_.radius = mix(was_radius_, fallen_ && respawn_in < vanishing_ticks ? 0 : full_radius_, 0.2F);
    latest_.rotation = spun(was_turned_, limited(bodies.spin[slot], fastest_spin) * seconds_per_tick);
    latest_.boost = mix(latest_.boost, boosting ? 1.F : 0.F, 0.18F);
    latest_.grounded =
        mix(latest_.grounded, bodies.touch[slot].supported || bodies.touch[slot].carried ? 1.F : 0.F, 0.3F);
    // Numbers that fade towards zero for ever become very slow to work with.
    for (float* fading : {&latest_.boost, &latest_.grounded}) *fading = *fading < 1e-3F ? 0 : *fading;
  }

  [[nodiscard]] ShownMarble at(float blend) const {
    return between({was_at_, was_turned_, was_radius_}, latest_, blend);
  }
  [[nodiscard]] const ShownMarble& latest() const { return latest_; }

 private:
  ShownMarble latest_;
  Vec3 was_at_;
  glm::quat was_turned_{1, 0, 0, 0};
  float was_radius_;
  float full_radius_;
  bool fallen_ = false;
};

}  // namespace marbles::client
