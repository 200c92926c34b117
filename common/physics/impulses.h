#pragma once

#include "common/physics/bodies.h"
#include "common/physics/tuning.h"

// Sequential impulses against fixed surfaces, per unit of mass, which cancels. Nothing here branches on more
// than a choice of values, so a loop over marbles that uses it can be vectorised.

namespace marbles {

/// A solid sphere's moment of inertia over mass × radius².
inline constexpr float sphere_inertia = 2.F / 5;

struct Motion {
  Vec3 velocity;
  Vec3 spin;
};

/// What one surface demands of a marble during a substep.
struct Constraint {
  Vec3 normal;
  float slowest_parting = 0;  ///< The least velocity along the normal.
  float load = 0;             ///< The normal impulse so far.
  Vec3 grip = {};             ///< The friction impulse so far.
};

inline Constraint constrain(Vec3 normal, float distance, Vec3 velocity, float restitution,
                            const PhysicsTuning& tuning) {
  const float impact = -dot(velocity, normal);
  const float gap = larger(distance - tuning.marble_radius, 0);
  return {normal,
          impact > tuning.slowest_bounce ? impact * restitution : gap * (-1 / tuning.substep_seconds())};
}

/// Adds what gravity, the air and the driver do in one substep.
inline void accelerate(Motion& motion, Vec3 push, float drag, const PhysicsTuning& tuning) {
  const Vec3 acceleration =
      push - world_up * tuning.gravity - motion.velocity * (drag * length(motion.velocity));
  motion.velocity += acceleration * tuning.substep_seconds();
}

inline void satisfy(Constraint& constraint, Motion& motion, float friction, float radius) {
  // The share of the slip that an impulse must be to stop it, as it also spins the sphere.
  constexpr float slip_share = sphere_inertia / (1 + sphere_inertia);
  const Vec3 normal = constraint.normal;
  const float load = larger(constraint.load + constraint.slowest_parting - dot(motion.velocity, normal), 0);
  motion.velocity += normal * (load - constraint.load);
  constraint.load = load;

  const Vec3 at_contact = motion.velocity - cross(motion.spin, normal) * radius;
  const Vec3 slip = at_contact - normal * dot(at_contact, normal);
  const Vec3 grip = limited(constraint.grip - slip * slip_share, friction * load);
  const Vec3 impulse = grip - constraint.grip;
  motion.velocity += impulse;
  motion.spin += cross(impulse, normal) * (1 / (sphere_inertia * radius));
  constraint.grip = grip;
}

/// Ends a substep with rolling resistance under the whole `load`, and the terminal speed.
inline void resist(Motion& motion, float load, const PhysicsTuning& tuning) {
  motion.spin -=
      limited(motion.spin, load * (tuning.rolling_resistance / (sphere_inertia * tuning.marble_radius)));
  motion.velocity = limited(motion.velocity, tuning.terminal_speed);
}

}  // namespace marbles
