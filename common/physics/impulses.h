#pragma once

#include "common/physics/bodies.h"
#include "common/physics/tuning.h"

// Sequential impulses against fixed surfaces, per unit of mass, which cancels.

namespace marbles {

/// A solid sphere's moment of inertia over mass × radius².
inline constexpr float sphere_inertia = 2.F / 5;

template <typename Real>
struct Motion {
  BasicVec3<Real> velocity;
  BasicVec3<Real> spin;
};

/// What one surface demands of a marble during a substep.
template <typename Real>
struct Constraint {
  BasicVec3<Real> normal;
  Real slowest_parting = 0;   ///< The least velocity along the normal.
  Real load = 0;              ///< The normal impulse so far.
  BasicVec3<Real> grip = {};  ///< The friction impulse so far.
};

template <typename Real>
inline Constraint<Real> constrain(BasicVec3<Real> normal, Real distance, BasicVec3<Real> velocity,
                                  Real restitution, const PhysicsTuning& tuning) {
  const Real impact = -dot(velocity, normal);
  const Real gap = larger(distance - tuning.marble_radius, 0);
  return {normal, either(impact > tuning.slowest_bounce, impact * restitution,
                         gap * (-1 / tuning.substep_seconds()))};
}

/// Adds what gravity, the air and the driver do in one substep.
template <typename Real>
inline void accelerate(Motion<Real>& motion, BasicVec3<Real> push, Real drag, const PhysicsTuning& tuning) {
  const BasicVec3<Real> acceleration =
      push - for_all<Real>(world_up * tuning.gravity) - motion.velocity * (drag * length(motion.velocity));
  motion.velocity += acceleration * tuning.substep_seconds();
}

template <typename Real>
inline void satisfy(Constraint<Real>& constraint, Motion<Real>& motion, Real friction, float radius) {
  // The share of the slip that an impulse must be to stop it, as it also spins the sphere.
  constexpr float slip_share = sphere_inertia / (1 + sphere_inertia);
  const BasicVec3<Real> normal = constraint.normal;
  const Real load = larger(constraint.load + constraint.slowest_parting - dot(motion.velocity, normal), 0);
  motion.velocity += normal * (load - constraint.load);
  constraint.load = load;

  const BasicVec3<Real> at_contact = motion.velocity - cross(motion.spin, normal) * radius;
  const BasicVec3<Real> slip = at_contact - normal * dot(at_contact, normal);
  const BasicVec3<Real> grip = limited(constraint.grip - slip * slip_share, friction * load);
  const BasicVec3<Real> impulse = grip - constraint.grip;
  motion.velocity += impulse;
  motion.spin += cross(impulse, normal) * (1 / (sphere_inertia * radius));
  constraint.grip = grip;
}

/// Ends a substep with rolling resistance under the whole `load`, and the terminal speed.
template <typename Real>
inline void resist(Motion<Real>& motion, Real load, const PhysicsTuning& tuning) {
  motion.spin -=
      limited(motion.spin, load * (tuning.rolling_resistance / (sphere_inertia * tuning.marble_radius)));
  motion.velocity = limited(motion.velocity, tuning.terminal_speed);
}

}  // namespace marbles
