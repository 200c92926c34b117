#include <fmt/format.h>

#include <limits>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/draws/race_plan.h"
#include "client/draws/results.h"
#include "common/watch/standings.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

/// A line for each person, so that nobody seems to have won twice.
void print_standings(const RacePlan& plan, const Race& race) {
  constexpr std::size_t usual_lines = 20;
  const std::size_t people = count_people(plan.grid);
  fmt::print("\"{}\": {}{}{}, {}, {}\n", proto::shown_seed(plan.seed),
             count_text(std::ssize(plan.grid), "racer"),
             people < plan.grid.size() ? " for " + count_text(static_cast<std::int64_t>(people), "name") : "",
             plan.loop ? ", " + count_text(plan.laps, "lap") : "", time_text(race.tick()),
             count_text(race.lead_changes(), "lead change"));
  if (plan.last_wins) fmt::print("The last one wins, so places count from the back.\n");
  std::size_t place = 0;
  for (const auto& [grid, distance_mm, finish_tick] :
       best_tickets(plan, standings_of(race), std::max(usual_lines, plan.winners)))
    fmt::print("{:>4}  {:>12}  {}\n", ++place,
               finish_tick ? fine_time_text(*finish_tick) : metres_text(distance_mm), plan.grid[grid].name);
  if (place < people) fmt::print("and {} more, which --json and --results list\n", people - place);

  std::vector<std::string> winners;
  for (const Standing& winner : winners_of(plan, race)) winners.push_back(plan.grid[winner.grid].name);
  if (plan.teams > 0) {
    fmt::print("{}", results_text(plan, race));
  } else if (!winners.empty() && (plan.has_names() || plan.winners > 1)) {
    fmt::print("Winner{}: {}\n", winners.size() > 1 ? "s" : "", fmt::join(winners, "; "));
  }
  if (plan.is_undecided(race)) fmt::print("The race was stopped before it was over.\n");
  if (const std::optional<std::string> hash = names_hash(plan)) fmt::print("Names: {}\n", *hash);
}

}  // namespace

Exit race_command(const Options& options) {
  constexpr std::int32_t usual_ticks = 60 * ticks_per_second;
  if (!options.seed && !options.names) throw UsageError("--seed is required, unless there are --names");
  const RacePlan plan = chosen_plan(options);
  const std::int32_t unasked = plan.finish_mm ? std::numeric_limits<std::int32_t>::max() : usual_ticks;
  const std::int32_t ticks = options.seconds ? ticks_in(*options.seconds) : unasked;

  const Executor executor = chosen_executor(options);
  Race race = plan.start();
  ProgressBar bar("Racing");
  while (race.tick() < ticks && !race.over()) {
    race.step(executor);
    bar.show(std::min(std::max(static_cast<double>(race.tick()) / ticks, plan.progress_of(race)), 0.99));
  }
  bar.show(1);

  // The standings come first, so that they are not lost with a file that cannot be written.
  options.json ? print_json(results_json(plan, race)) : print_standings(plan, race);
  if (options.results) save_results(results_file(*options.results, plan, race), *options.results);
  return Exit::done;
}

}  // namespace marbles::client
