#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "common/watch/race_editions.h"
#include "common/watch/standings.h"

namespace marbles::scenarios {

/// How a draw went, from the grid to its end.
struct DrawOutcome {
  bool won_from_back_half = false;     ///< At least half of the field stood nearer the line than the winner.
  bool won_by_halfway_leader = false;  ///< The winner was the first to half distance.
  double winning_seconds = 0;
  double last_seconds = 0;     ///< At which the race ended.
  std::size_t unfinished = 0;  ///< Marbles.
  std::int32_t falls = 0;
  std::int32_t stalls = 0;  ///< Times that a marble was put back because it made no headway.

  [[nodiscard]] bool jammed() const { return unfinished > 0 || stalls > 0; }
};

inline DrawOutcome run_draw(const RaceEdition& edition, const std::string& seed, std::size_t field,
                            std::int64_t finish_mm) {
  Race race = start_race(edition, seed, {field, finish_mm});
  std::vector<float> stood_at(field);  // Metres along the apron, by grid place.
  for (std::uint32_t grid = 0; grid < field; ++grid)
    stood_at[grid] = race.bodies().position[race.slot_of(grid)].x;

  std::optional<std::uint32_t> halfway_leader;
  while (!race.over()) {
    race.step();
    if (halfway_leader) continue;
    const Racer& first = *std::ranges::min_element(race.racers(), ranks_above);
    if (first.progress.distance_mm >= finish_mm / 2) halfway_leader = first.grid;
  }

  const Standing winner = standings_of(race, 1).front();
  const auto stood_ahead =
      std::ranges::count_if(stood_at, [&](float x) { return x > stood_at[winner.grid]; });
  DrawOutcome outcome{
      .won_from_back_half = 2 * static_cast<std::size_t>(stood_ahead) >= field,
      .won_by_halfway_leader = halfway_leader == winner.grid,
      .winning_seconds = static_cast<double>(winner.finish_tick.value_or(0)) / ticks_per_second,
      .last_seconds = static_cast<double>(race.tick()) / ticks_per_second,
      .unfinished = field - race.finishers()};
  for (const Racer& racer : race.racers()) {
    outcome.falls += racer.falls;
    outcome.stalls += std::max(racer.respawns - racer.falls, 0);
  }
  return outcome;
}

}  // namespace marbles::scenarios
