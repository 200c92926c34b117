#include "client/app/draw_link.h"

#include <memory>

#include "client/draws/made_up_names.h"
#include "client/draws/packed_names.h"
#include "client/draws/tickets.h"
#include "proto/api/query.h"

namespace marbles::client {

Destination destination_of(const Draw& draw) {
  const RacePlan& plan = draw.plan;
  return {.mode = Mode::watch,
          .seed = plan.seed,
          .edition = plan.edition->ranked,
          .racers = plan.has_names() ? 0 : plan.grid.size(),
          .finish_mm = plan.loop ? std::nullopt : plan.finish_mm,
          .laps = plan.laps,
          .race_edition = plan.edition,
          .draw = std::make_shared<const Draw>(draw),
          .is_pinned = true};
}

std::string with_draw(const std::string& link, const RacePlan& plan) {
  return proto::link_to(link, {{"winners", std::to_string(plan.winners)},
                               {"last", plan.last_wins ? "1" : ""},
                               {"teams", plan.teams > 0 ? std::to_string(plan.teams) : ""},
                               {"list", plan.has_names() ? pack_names(plan.grid) : ""}});
}

bool is_draw_term(const std::string& name) {
  return name == "winners" || name == "last" || name == "teams" || name == "list";
}

std::optional<std::string> read_draw_terms(const DrawTerms& terms, Destination& destination) {
  if (terms.empty() || destination.mode != Mode::watch) return std::nullopt;
  if (destination.seed.empty()) return "a draw needs its seed";
  RacePlan plan{&destination.chosen_race_edition(), destination.seed, {}, destination.finish_mm};
  if (terms.contains("list")) {
    const std::optional<std::vector<Entrant>> entrants = unpack_names(terms.at("list"));
    if (!entrants) return "its list of names is cut off or damaged";
    plan.grid = draw_grid(plan.seed, *entrants);
  } else if (destination.racers > 0) {
    plan.grid = made_up_names(plan.seed, destination.racers);
  } else {
    return "it is cut off before its list of names";
  }
  if (destination.laps > 0) plan.move_to_loop(destination.laps);
  const auto count_of = [&](const char* name, std::size_t usual) {
    return terms.contains(name) ? tickets_in(terms.at(name)).value_or(0) : usual;
  };
  plan.winners = count_of("winners", 1);
  plan.teams = count_of("teams", 0);
  plan.last_wins = count_of("last", 0) == 1;
  if (plan.winners == 0) return "winners must be a number from 1";
  if (terms.contains("teams") && (plan.teams == 0 || plan.teams > max_teams))
    return "teams must be a number from 1 to " + std::to_string(max_teams);
  if (std::optional<std::string> fault = find_fault(plan)) return fault;
  const bool is_clean = destination.is_clean;
  destination = destination_of({plan});
  destination.is_clean = is_clean;
  return std::nullopt;
}

}  // namespace marbles::client
