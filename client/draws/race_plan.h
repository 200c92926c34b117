#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/draws/people.h"
#include "common/watch/laps.h"
#include "common/watch/race_editions.h"
#include "common/watch/standings.h"

namespace marbles::client {

inline constexpr double max_finish_metres = 100'000;
inline constexpr std::size_t max_teams = 100;

/// A race as it is announced: all that is needed to run it, and to run it again.
struct RacePlan {
  const RaceEdition* edition = nullptr;
  std::string seed;
  std::vector<Entrant> grid;  ///< In the order of the start.
  std::optional<std::int64_t> finish_mm = {};
  const Car* player = nullptr;
  std::size_t winners = 1;        ///< How many people win.
  std::string list_summary = {};  ///< What was read, if the names came from a list.
  bool last_wins = false;         ///< Whether prizes are given from the bottom of the standings up.
  std::size_t teams = 0;          ///< If not zero, the people are dealt into so many.
  std::shared_ptr<const LoopTrack> loop = {};  ///< Null on the endless line.
  std::int32_t laps = 0;                       ///< Zero on the line, and on a loop with no finish.

  /// Puts the race on its seed's loop, with the finish after so many laps.
  void move_to_loop(std::int32_t count);

  /// On a loop.
  [[nodiscard]] std::int64_t laps_done(const Racer& racer) const {
    return std::max<std::int64_t>(racer.progress.distance_mm, 0) / loop->lap_mm();
  }

  /// Whether the names are somebody's own, and not made up.
  [[nodiscard]] bool has_names() const { return grid.front().line > 0; }

  /// Whether there is a finish line, and the race to it is still on.
  [[nodiscard]] bool is_undecided(const Race& race) const { return finish_mm && !race.over(); }

  /// The leader's share of the way to the finish, or zero if there is none.
  [[nodiscard]] double progress_of(const Race& race) const {
    return finish_mm ? static_cast<double>(race.pack().lead_mm) / static_cast<double>(*finish_mm) : 0;
  }

  [[nodiscard]] Race start() const {
    return start_race(*edition, seed, {grid.size(), finish_mm, player, {}, loop});
  }
};

/// What would keep a field from racing on a loop, if anything.
std::optional<std::string> find_loop_fault(const RaceEdition& edition, std::size_t field);

/// What would keep it from being run, or its prizes from being given, if anything.
std::optional<std::string> find_fault(const RacePlan& plan);

/// The best ticket of each of the first `most` people in the standings. Where the last one wins, that is the
/// lowest ticket, and people are counted from the bottom.
std::vector<Standing> best_tickets(const RacePlan& plan, std::vector<Standing> standings, std::size_t most);

/// The same for a race. While it is undecided only those who have finished count, so that a place which has
/// been given never changes. Who is last is not known until it is over.
std::vector<Standing> leading_people(const RacePlan& plan, const Race& race, std::size_t most);

inline std::vector<Standing> winners_of(const RacePlan& plan, const Race& race) {
  return leading_people(plan, race, plan.winners);
}

/// People are dealt round the teams in the order of their places. Both count from 0.
inline std::size_t team_of(const RacePlan& plan, std::size_t place) {
  return plan.teams > 0 ? place % plan.teams : 0;
}

/// There are none until everyone has a place.
std::vector<std::vector<Standing>> teams_of(const RacePlan& plan, const Race& race);

}  // namespace marbles::client
