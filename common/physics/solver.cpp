#include "common/physics/solver.h"

#include "common/physics/response.h"

namespace marbles {

void Solver::step(Bodies& bodies, std::span<const Terrain* const> terrains, const PhysicsTuning& tuning,
                  const Executor& executor) {
  if (!landscape_.is_of(terrains, bodies.origin) || troughs_.size() != bodies.size()) {
    landscape_ = Landscape(terrains, bodies.origin);
    troughs_ = Troughs(bodies.size());
    notes_.resize(batches_in(bodies.size()) + 1);
  }
  const bool crowded = bodies.size() > 1;
  if (crowded) pairs_.find(bodies, tuning.marble_radius, executor);
  for (Notes& notes : notes_) notes.hits.clear();

  // The terrain has the last word in each substep, so no crush can press a marble into it.
  for (std::int32_t substep = 1; substep <= tuning.substeps; ++substep) {
    if (crowded) separate_marbles(bodies, pairs_.across(), tuning, executor.lanes, notes_.back().hits);
    for_each_batch(executor, bodies.size(), [&](Batch batch) {
      for (std::size_t marble = batch.first; substep == 1 && marble < batch.end; ++marble)
        bodies.touch[marble] = {};
      if (crowded)
        separate_marbles(bodies, pairs_.within(batch), tuning, executor.lanes, notes_[batch.number].hits);
      move(bodies, batch, tuning, executor.lanes);
      for (std::size_t marble = batch.first; substep == tuning.substeps && marble < batch.end; ++marble)
        troughs_.report(marble, bodies.touch[marble]);
    });
  }
}

void Solver::move(Bodies& bodies, Batch batch, const PhysicsTuning& tuning, std::size_t lanes) {
  std::vector<std::size_t>& strays = notes_[batch.number].strays;
  troughs_.roll(bodies, batch, tuning, lanes, strays);
  for (const std::size_t marble : strays) move_anywhere(bodies, marble, tuning);
}

void Solver::move_anywhere(Bodies& bodies, std::size_t marble, const PhysicsTuning& tuning) {
  Touch& touch = bodies.touch[marble];
  troughs_.report(marble, touch);

  // Moving first means that a tick never ends with a marble sunk into a surface.
  const Vec3 centre = bodies.position[marble] + bodies.velocity[marble] * tuning.substep_seconds();
  const float reach = tuning.marble_radius + tuning.contact_margin;
  Contacts contacts;
  landscape_.for_each_near(centre, reach, [&](const Terrain& terrain, Vec3 position, std::size_t solid) {
    terrain.collide(solid, centre - position, reach, contacts);
    if (const std::optional<float> height = terrain.clear_height(solid)) {
      const Channel& channel = terrain.solids().channel[solid];
      if (is_abreast(channel.span, centre - position) &&
          Troughs::holds(locate(channel.span, centre - position), channel.span.length, *height))
        troughs_.enter(marble, channel, position, *height);
    }
  });

  const Motion<float> motion = respond({bodies.velocity[marble], bodies.spin[marble]}, bodies.push[marble],
                                       contacts.all(), bodies.material[marble], tuning);
  bodies.position.set(marble, centre + way_out(contacts.all(), tuning));
  bodies.velocity.set(marble, motion.velocity);
  bodies.spin.set(marble, motion.spin);
  for (const Contact& contact : contacts.all()) {
    touch.supported = touch.supported || contact.normal.y > supporting_normal;
    if (contact.on_line) touch.on_line = contact.on_line;
  }
}

}  // namespace marbles
