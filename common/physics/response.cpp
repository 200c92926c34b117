#include "common/physics/response.h"

#include <algorithm>
#include <array>

// Sequential impulses, per unit of mass: against a fixed surface the mass cancels.

namespace marbles {
namespace {

/// A solid sphere's moment of inertia over mass × radius².
constexpr float inertia = 2.F / 5;
/// The share of the slip that an impulse must be to stop it, as it also spins the sphere.
constexpr float slip_share = inertia / (1 + inertia);

struct Constraint {
  Vec3 normal;
  float slowest_parting = 0;  ///< The least velocity along the normal.
  float load = 0;             ///< The normal impulse so far.
  Vec3 grip;                  ///< The friction impulse so far.
};

Constraint constrain(const Contact& contact, Vec3 velocity, float seconds, const Material& material,
                     const PhysicsTuning& tuning) {
  const float impact = -dot(velocity, contact.normal);
  const float gap = std::max(contact.distance - tuning.marble_radius, 0.F);
  const bool bounces = impact > tuning.slowest_bounce;
  return {contact.normal,
          bounces ? impact * (contact.springy ? tuning.bumper_restitution : material.restitution)
                  : -gap / seconds,
          0,
          {}};
}

void solve(Constraint& constraint, Motion& motion, float friction, float radius) {
  const Vec3 normal = constraint.normal;
  const float load =
      std::max(constraint.load + constraint.slowest_parting - dot(motion.velocity, normal), 0.F);
  motion.velocity += normal * (load - constraint.load);
  constraint.load = load;

  const Vec3 at_contact = motion.velocity - cross(motion.spin, normal) * radius;
  const Vec3 slip = at_contact - normal * dot(at_contact, normal);
  const Vec3 grip = limited(constraint.grip - slip * slip_share, friction * load);
  const Vec3 impulse = grip - constraint.grip;
  motion.velocity += impulse;
  motion.spin += cross(impulse, normal) * (1 / (inertia * radius));
  constraint.grip = grip;
}

std::int32_t passes(std::span<const Contact> contacts, const PhysicsTuning& tuning) {
  return contacts.size() > 1 ? tuning.iterations : 1;
}

}  // namespace

Vec3 way_out(std::span<const Contact> contacts, const PhysicsTuning& tuning) {
  Vec3 move;
  for (std::int32_t pass = 0; pass < passes(contacts, tuning); ++pass) {
    for (const Contact& contact : contacts) {
      const float overlap = tuning.marble_radius - contact.distance - dot(move, contact.normal);
      if (overlap > 0) move += contact.normal * overlap;
    }
  }
  return move;
}

Motion respond(Motion motion, const Substep& substep, std::span<const Contact> contacts,
               const Material& material, const PhysicsTuning& tuning) {
  std::array<Constraint, Contacts::capacity> storage;
  const std::span<Constraint> constraints(storage.data(), contacts.size());
  for (std::size_t index = 0; index < contacts.size(); ++index) {
    constraints[index] = constrain(contacts[index], motion.velocity, substep.seconds, material, tuning);
  }

  motion.velocity += substep.acceleration * substep.seconds;
  for (std::int32_t pass = 0; pass < passes(contacts, tuning); ++pass) {
    for (Constraint& constraint : constraints)
      solve(constraint, motion, material.friction, tuning.marble_radius);
  }

  float load = 0;
  for (const Constraint& constraint : constraints) load += constraint.load;
  if (load > 0) {
    motion.spin -= limited(motion.spin, tuning.rolling_resistance * load / (inertia * tuning.marble_radius));
  }
  motion.velocity = limited(motion.velocity, tuning.terminal_speed);
  return motion;
}

}  // namespace marbles
