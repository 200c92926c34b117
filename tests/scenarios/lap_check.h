#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "common/loop/coverage.h"
#include "common/watch/laps.h"
#include "common/watch/race_editions.h"
#include "common/watch/standings.h"

namespace marbles::scenarios {

/// The first whose loop has a feature or a piece.
inline std::string seed_of_loop_with(std::string_view thing) {
  for (int number = 0;; ++number) {
    std::string seed = std::to_string(number);
    const Loop loop = generate_loop(seed);
    if (std::ranges::count(loop.features, thing) > 0 || count_pieces(loop).contains(thing)) return seed;
  }
}

inline Race start_laps(const std::string& seed, std::size_t field, std::int32_t laps,
                       const Car* player = nullptr) {
  const auto track = lay_loop_track(generate_loop(seed));
  return start_race(newest_race_edition(), seed, {field, laps * track->lap_mm(), player, {}, track});
}

/// How a race round a loop went.
struct LapOutcome {
  double winning_seconds = 0;
  double last_seconds = 0;
  std::size_t unfinished = 0;  ///< Marbles.
  // These count what happened to marbles before they had finished.
  std::int32_t falls = 0;
  std::int32_t stalls = 0;  ///< Times that one was put back because it made no headway.
  std::int32_t lifts = 0;   ///< Times that one was put back further on than it had been.
  std::int32_t lead_changes = 0;

  [[nodiscard]] bool jammed() const { return unfinished > 0 || stalls > 0 || lifts > 0; }
};

inline LapOutcome run_laps(const std::string& seed, std::size_t field, std::int32_t laps) {
  constexpr std::int32_t patience_ticks = 180 * ticks_per_second;  // For each lap.
  Race race = start_laps(seed, field, laps);
  LapOutcome outcome;
  std::vector<Racer> before;
  while (!race.over() && race.tick() < laps * patience_ticks) {
    before.assign(race.racers().begin(), race.racers().end());
    race.step();
    for (const Racer& was : before) {
      const Racer& is = race.racer(was.grid);
      if (was.finish_moment) continue;
      outcome.falls += is.falls - was.falls;
      outcome.stalls += was.respawn_in == 0 && is.respawn_in > 0 && is.falls == was.falls ? 1 : 0;
      outcome.lifts += is.respawns > was.respawns && is.progress.place.mm > was.progress.distance_mm ? 1 : 0;
    }
  }
  outcome.winning_seconds =
      static_cast<double>(standings_of(race, 1).front().finish_tick.value_or(0)) / ticks_per_second;
  outcome.last_seconds = static_cast<double>(race.tick()) / ticks_per_second;
  outcome.unfinished = field - race.finishers();
  outcome.lead_changes = race.lead_changes();
  return outcome;
}

}  // namespace marbles::scenarios
