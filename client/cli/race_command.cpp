#include <fmt/format.h>

#include <limits>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/cli/saving.h"
#include "client/watch/results.h"
#include "client/watch/winners.h"
#include "common/watch/standings.h"
#include "proto/visible_text.h"

namespace marbles::client {
namespace {

/// A line for each person, so that nobody seems to have won twice.
void print_standings(const Event& event, const Race& race) {
  constexpr std::size_t usual_lines = 20;
  const std::size_t people = count_people(event.grid);
  fmt::print(
      "\"{}\": {}{}, {}, {}\n", proto::shown_seed(event.seed), count_text(std::ssize(event.grid), "racer"),
      people < event.grid.size() ? " for " + count_text(static_cast<std::int64_t>(people), "name") : "",
      time_text(race.tick()), count_text(race.lead_changes(), "lead change"));
  std::size_t place = 0;
  for (const auto& [grid, distance_mm, finish_tick] :
       best_tickets(event, standings_of(race), std::max(usual_lines, event.winners)))
    fmt::print("{:>4}  {:>12}  {}\n", ++place,
               finish_tick ? fine_time_text(*finish_tick) : metres_text(distance_mm), event.grid[grid].name);
  if (place < people) fmt::print("and {} more, which --json and --results list\n", people - place);

  std::vector<std::string> winners;
  for (const Standing& winner : winners_of(event, race)) winners.push_back(event.grid[winner.grid].name);
  if (!winners.empty() && (event.has_names() || event.winners > 1))
    fmt::print("Winner{}: {}\n", winners.size() > 1 ? "s" : "", fmt::join(winners, "; "));
  if (event.is_undecided(race)) fmt::print("The race was stopped before it was over.\n");
  if (const std::optional<std::string> hash = names_hash(event)) fmt::print("Names: {}\n", *hash);
}

}  // namespace

Exit race_command(const Options& options) {
  constexpr std::int32_t usual_ticks = 60 * ticks_per_second;
  if (!options.seed && !options.names) throw UsageError("--seed is required, unless there are --names");
  const Event event = chosen_event(options);
  const std::int32_t unasked = event.finish_mm ? std::numeric_limits<std::int32_t>::max() : usual_ticks;
  const std::int32_t ticks = options.seconds ? ticks_in(*options.seconds) : unasked;

  const Machine machine = chosen_machine(options);
  Race race = event.start();
  ProgressBar bar("Racing");
  while (race.tick() < ticks && !race.over()) {
    race.step(machine);
    const double covered =
        event.finish_mm ? static_cast<double>(race.pack().lead_mm) / static_cast<double>(*event.finish_mm)
                        : 0;
    bar.show(std::min(std::max(static_cast<double>(race.tick()) / ticks, covered), 0.99));
  }
  bar.show(1);

  // The standings come first, so that they are not lost with a file that cannot be written.
  options.json ? print_json(results_json(event, race)) : print_standings(event, race);
  if (options.results) save_results(results_file(*options.results, event, race), *options.results);
  return Exit::done;
}

}  // namespace marbles::client
