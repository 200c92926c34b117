#include "common/physics/solver.h"

#include <algorithm>

#include "common/physics/response.h"

namespace marbles {
namespace {

/// Metres. Covers what forces and spin can add to a marble's travel within one tick.
constexpr float travel_margin = 0.1F;
/// The least upward part of a normal that supports a marble. The trough's walls (0.32) do; a cliff does not.
constexpr float supporting_normal = 0.2F;

void record(Touch& touch, std::span<const Contact> contacts) {
  for (const Contact& contact : contacts) {
    touch.supported = touch.supported || contact.normal.y > supporting_normal;
    if (contact.on_line) touch.on_line = contact.on_line;
  }
}

}  // namespace

void Solver::step(Bodies& bodies, std::span<const Terrain* const> terrains, const PhysicsTuning& tuning) {
  std::ranges::fill(bodies.touch, Touch{});
  find_solids(bodies, terrains, tuning);
  for (std::int32_t count = 0; count < tuning.substeps; ++count) substep(bodies, tuning);
}

void Solver::find_solids(const Bodies& bodies, std::span<const Terrain* const> terrains,
                         const PhysicsTuning& tuning) {
  solids_.clear();
  first_solid_.assign(1, 0);
  for (std::size_t marble = 0; marble < bodies.size(); ++marble) {
    const float travel = length(bodies.velocity[marble]) * seconds_per_tick + travel_margin;
    const Box reach = box_around(bodies.position[marble], tuning.marble_radius + travel);
    for (const Terrain* terrain : terrains) {
      const Vec3 position = metres_from(bodies.origin, terrain->origin());
      terrain->for_each_in(moved(reach, -position),
                           [&](std::size_t number) { solids_.push_back({terrain, number, position}); });
    }
    first_solid_.push_back(solids_.size());
  }
}

Contacts Solver::contacts_of(std::size_t marble, Vec3 centre, const PhysicsTuning& tuning) const {
  const float reach = tuning.marble_radius + tuning.contact_margin;
  Contacts contacts;
  for (std::size_t index = first_solid_[marble]; index < first_solid_[marble + 1]; ++index) {
    const Solid& solid = solids_[index];
    solid.terrain->collide(solid.number, centre - solid.terrain_position, reach, contacts);
  }
  return contacts;
}

void Solver::substep(Bodies& bodies, const PhysicsTuning& tuning) const {
  const float seconds = seconds_per_tick / static_cast<float>(tuning.substeps);
  for (std::size_t marble = 0; marble < bodies.size(); ++marble) {
    // Moving first means that a tick never ends with a marble sunk into a surface.
    const Vec3 velocity = bodies.velocity[marble];
    const Vec3 centre = bodies.position[marble] + velocity * seconds;
    const Contacts contacts = contacts_of(marble, centre, tuning);
    bodies.position.set(marble, centre + way_out(contacts.all(), tuning));

    const Material& material = bodies.material[marble];
    const Vec3 acceleration =
        bodies.push[marble] - world_up * tuning.gravity - velocity * (material.drag * length(velocity));
    const Motion motion =
        respond({velocity, bodies.spin[marble]}, {seconds, acceleration}, contacts.all(), material, tuning);
    bodies.velocity.set(marble, motion.velocity);
    bodies.spin.set(marble, motion.spin);
    record(bodies.touch[marble], contacts.all());
  }
}

}  // namespace marbles
