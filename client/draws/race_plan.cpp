#include "client/draws/race_plan.h"

#include <algorithm>
#include <set>
#include <string>

#include "proto/text/visible_text.h"

namespace marbles::client {

std::size_t count_people(const std::vector<Entrant>& entrants) {
  std::set<std::string> people;
  for (const Entrant& entrant : entrants) people.insert(proto::visible_part(entrant.name));
  return people.size();
}

std::vector<Standing> best_tickets(const RacePlan& plan, std::vector<Standing> standings, std::size_t most) {
  if (plan.last_wins) std::ranges::reverse(standings);
  std::set<std::string> people;
  std::vector<Standing> best;
  for (const Standing& standing : standings) {
    if (best.size() == most) break;
    if (people.insert(proto::visible_part(plan.grid[standing.grid].name)).second) best.push_back(standing);
  }
  return best;
}

std::vector<Standing> leading_people(const RacePlan& plan, const Race& race, std::size_t most) {
  if (plan.last_wins && plan.is_undecided(race)) return {};
  return best_tickets(plan, standings_of(race, plan.is_undecided(race) ? race.finishers() : max_marbles),
                      most);
}

}  // namespace marbles::client
