#include "client/watch/winners.h"

#include <set>
#include <string>

#include "proto/visible_text.h"

namespace marbles::client {

std::size_t count_people(const std::vector<Entrant>& entrants) {
  std::set<std::string> people;
  for (const Entrant& entrant : entrants) people.insert(proto::visible_part(entrant.name));
  return people.size();
}

std::vector<Standing> best_tickets(const Event& event, const std::vector<Standing>& standings,
                                   std::size_t most) {
  std::set<std::string> people;
  std::vector<Standing> best;
  for (const Standing& standing : standings) {
    if (best.size() == most) break;
    if (people.insert(proto::visible_part(event.grid[standing.grid].name)).second) best.push_back(standing);
  }
  return best;
}

std::vector<Standing> leading_people(const Event& event, const Race& race, std::size_t most) {
  return best_tickets(event, standings_of(race, event.is_undecided(race) ? race.finishers() : max_marbles),
                      most);
}

}  // namespace marbles::client
