#include "common/physics/response.h"

#include <algorithm>
#include <array>

namespace marbles {
namespace {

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

[[gnu::flatten]] Motion<float> respond(Motion<float> motion, Vec3 push, std::span<const Contact> contacts,
                                       const Material& material, const PhysicsTuning& tuning) {
  std::array<Constraint<float>, Contacts::capacity> storage;
  const std::span<Constraint<float>> constraints(storage.data(), contacts.size());
  std::ranges::transform(contacts, constraints.begin(), [&](const Contact& contact) {
    return constrain(contact.normal, contact.distance, motion.velocity,
                     contact.springy ? tuning.bumper_restitution : material.restitution, tuning);
  });

  accelerate(motion, push, material.drag, tuning);
  for (std::int32_t pass = 0; pass < passes(contacts, tuning); ++pass) {
    for (Constraint<float>& constraint : constraints)
      satisfy(constraint, motion, material.friction, tuning.marble_radius);
  }
  float load = 0;
  for (const Constraint<float>& constraint : constraints) load += constraint.load;
  resist(motion, load, tuning);
  return motion;
}

}  // namespace marbles
