#include "client/draws/race_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace marbles::client {

void RacePlan::move_to_loop(std::int32_t count) {
  loop = lay_loop_track(generate_loop(seed));
  laps = count;
  finish_mm = laps > 0 ? std::optional(laps * loop->lap_mm()) : std::nullopt;
}

std::vector<Standing> best_tickets(const RacePlan& plan, std::vector<Standing> standings, std::size_t most) {
  if (plan.last_wins) std::ranges::reverse(standings);
  PersonNames people;
  std::vector<Standing> best;
  for (const Standing& standing : standings) {
    if (best.size() == most) break;
    if (people.insert(person_of(plan.grid[standing.grid])).second) best.push_back(standing);
  }
  return best;
}

std::vector<Standing> leading_people(const RacePlan& plan, const Race& race, std::size_t most) {
  if (plan.last_wins && plan.is_undecided(race)) return {};
  return best_tickets(plan, standings_of(race, plan.is_undecided(race) ? race.finishers() : max_marbles),
                      most);
}

std::vector<std::vector<Standing>> teams_of(const RacePlan& plan, const Race& race) {
  if (plan.teams == 0) return {};
  const std::vector<Standing> people = leading_people(plan, race, max_marbles);
  if (people.size() < count_people(plan.grid)) return {};
  std::vector<std::vector<Standing>> teams(plan.teams);
  for (std::size_t place = 0; const Standing& person : people)
    teams[team_of(plan, place++)].push_back(person);
  return teams;
}

std::optional<std::string> find_loop_fault(const RaceEdition& edition, std::size_t field) {
  if (!edition.loop_rules) return fmt::format("race version {} has no races on loops", edition.version);
  if (field > max_loop_marbles)
    return fmt::format("a loop takes {} marbles at most, and the race has {}", max_loop_marbles, field);
  return std::nullopt;
}

std::optional<std::string> find_fault(const RacePlan& plan) {
  const std::size_t people = count_people(plan.grid);
  for (const auto& [count, things] : {std::pair{plan.winners, "winners"}, std::pair{plan.teams, "teams"}}) {
    if (count > people)
      return fmt::format("{} {} need that many different names, and the race has {}", count, things, people);
  }
  if (!plan.finish_mm && (plan.last_wins || plan.teams > 0)) return "the race needs a finish line";
  return plan.loop ? find_loop_fault(*plan.edition, plan.grid.size()) : std::nullopt;
}

}  // namespace marbles::client
