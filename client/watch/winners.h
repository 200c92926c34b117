#pragma once

#include <vector>

#include "client/watch/event.h"
#include "common/watch/standings.h"

// A name that is on a list several times is one person with several tickets, who can win one prize.

namespace marbles::client {

/// Names that look the same are one person's.
std::size_t count_people(const std::vector<Entrant>& entrants);

/// The best ticket of each of the first `most` people in the standings.
std::vector<Standing> best_tickets(const Event& event, const std::vector<Standing>& standings,
                                   std::size_t most);

/// The same for a race. While it is undecided only those who have finished count, so that a place which has
/// been given never changes.
std::vector<Standing> leading_people(const Event& event, const Race& race, std::size_t most);

inline std::vector<Standing> winners_of(const Event& event, const Race& race) {
  return leading_people(event, race, event.winners);
}

}  // namespace marbles::client
