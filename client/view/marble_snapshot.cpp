#include "client/view/marble_snapshot.h"

namespace marbles::client {

std::optional<std::int64_t> finish_mm_of(const Run& run) {
  const std::int32_t last = segment_after(run.goal().to - 1);
  if (!run.goal().is_stage() || last > run.course().last_index()) return std::nullopt;
  return run.course().segment(last).end_mm();
}

MarbleSnapshot snapshot_of(const Run& run) {
  const RunState& state = run.state();
  MarbleSnapshot snapshot{viewpoint_of(run), state.bodies.touch[0],      state.controls,
                          state.tick,        state.progress.distance_mm, state.respawn_in};
  // On a stage, neither the distance nor the time that is left is news.
  snapshot.has_milestones = !run.goal().is_stage();
  if (!run.goal().is_stage()) snapshot.clock_ticks = state.clock_ticks;
  return snapshot;
}

MarbleSnapshot snapshot_of(const Race& race, std::uint32_t grid) {
  const Racer& racer = race.racer(grid);
  const Bodies& bodies = race.bodies();
  const std::size_t slot = race.slot_of(grid);
  MarbleSnapshot snapshot{{race.rules(), race.course(), racer.car, bodies.origin, racer.progress.place,
                           bodies.position[slot], bodies.velocity[slot]},
                          bodies.touch[slot],
                          racer.controls,
                          race.tick(),
                          racer.progress.distance_mm,
                          racer.respawn_in};
  snapshot.loop = race.setup().loop;
  snapshot.has_milestones = !snapshot.loop;
  race.solver().for_each_hit([&](const Hit& hit) {
    const Vec3 away = bodies.position[hit.pair.first] - bodies.position[slot];
    snapshot.hit_speed = std::max(snapshot.hit_speed, hit.speed / (1 + dot(away, away) / 4));
  });
  return snapshot;
}

}  // namespace marbles::client
