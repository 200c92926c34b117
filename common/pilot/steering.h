#pragma once

#include "common/kit/span.h"

// How a pilot holds its line and its speed. The results are shares of the full axis, and may be beyond it.

namespace marbles {

/// Metres right of the centreline between which a pilot is content to stay.
template <typename Real>
struct BasicCorridor {
  Real left = 0;
  Real right = 0;
};
using Corridor = BasicCorridor<float>;

/// Pure pursuit, in yaw only: the steering that bends the marble's path through a point of the corridor
/// ahead. Aiming in pitch too would press it into climbs and lift it off descents.
template <typename Real>
struct Pursuit {
  BasicVec3<Real> position;
  BasicVec3<Real> velocity;
  BasicStation<Real> station;  ///< Abreast of the marble.
  Real seconds = 0;            ///< That its pilot looks ahead.
  Real speed = dot(velocity, forward_of(station));

  /// Metres along the line to the point that it aims for.
  [[nodiscard]] Real reach() const {
    constexpr float nearest = 0.8F;
    return larger(speed * seconds, nearest);
  }

  /// `aim` is on the centreline, that far on. `steering` is the car's.
  [[nodiscard]] Real steer(const BasicVec3<Real>& aim, const BasicCorridor<Real>& corridor,
                           const Real& steering) const {
    const BasicVec3<Real> right = right_of(station);
    const Real lane = bounded(dot(position - station.position, right), corridor.left, corridor.right);
    const Real miss = dot(aim - position, right) + lane - dot(velocity, right) * seconds;
    return 2 * miss / (seconds * seconds) * (7.F / 5) / steering;
  }
};

/// `spare_speed` is how much faster the pilot would like to go.
template <typename Real>
Real throttle_for(const Real& spare_speed) {
  constexpr float gain = 3;  // Full throttle or brake at a third of a m/s from the wanted speed.
  return spare_speed * gain;
}

}  // namespace marbles
