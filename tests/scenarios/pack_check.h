#pragma once

#include <algorithm>
#include <vector>

#include "common/kit/profile.h"
#include "common/watch/race.h"

namespace marbles::scenarios {

inline void run_race(Race& race, std::int32_t ticks, const Executor& executor = {}) {
  for (; ticks > 0 && !race.over(); --ticks) race.step(executor);
}

/// How many marbles that are on the line have their centre under its surface. None can get through a floor
/// without being counted, as one tick's move is shorter than the floor is thick.
inline std::size_t count_sunk(const Race& race) {
  std::size_t sunk = 0;
  for (std::size_t slot = 0; slot < race.racers().size(); ++slot) {
    const Racer& racer = race.racers()[slot];
    const Segment& segment = race.course().segment_at(racer.progress.place.mm);
    const Vec3 centre = race.bodies().position[slot] - metres_from(race.bodies().origin, segment.origin());
    Contacts contacts;
    segment.terrain.for_each_in(box_around(centre, 0), [&](std::size_t solid) {
      segment.terrain.collide(solid, centre, 0.01F, contacts);
    });
    sunk += !racer.out && !contacts.all().empty() ? 1U : 0U;
  }
  return sunk;
}

struct PackState {
  double on_track = 0;   ///< Share of the field.
  double respawned = 0;  ///< Share of the field, at any time so far.
  float median_speed = 0;
};

inline PackState state_of(const Race& race) {
  PackState state;
  std::vector<float> speeds;
  const double share = 1.0 / static_cast<double>(race.racers().size());
  for (std::size_t slot = 0; slot < race.racers().size(); ++slot) {
    const Racer& racer = race.racers()[slot];
    state.on_track += racer.respawn_in == 0 && racer.progress.adrift_ticks < ticks_per_second ? share : 0;
    state.respawned += racer.respawns > 0 ? share : 0;
    speeds.push_back(length(race.bodies().velocity[slot]));
  }
  std::ranges::sort(speeds);
  state.median_speed = speeds[speeds.size() / 2];
  return state;
}

}  // namespace marbles::scenarios
