#include <limits>

#include "client/cli/choices.h"
#include "client/cli/commands.h"
#include "client/cli/output.h"
#include "client/cli/progress_bar.h"
#include "client/watch/results.h"
#include "client/watch/threads.h"
#include "common/watch/standings.h"

namespace marbles::client {
namespace {

void print_standings(const Event& event, const Race& race) {
  constexpr std::size_t most_shown = 20;
  fmt::print("\"{}\": {}, {}, {}\n", event.seed, count_text(std::ssize(event.grid), "racer"),
             time_text(race.tick()), count_text(race.lead_changes(), "lead change"));
  std::size_t rank = 0;
  for (const auto& [grid, distance_mm, finish_tick] : standings_of(race, most_shown))
    fmt::print("{:>4}  {:>12}  {}\n", ++rank,
               finish_tick ? fine_time_text(*finish_tick) : metres_text(distance_mm), event.grid[grid].name);
  if (rank < event.grid.size())
    fmt::print("and {} more, which --json and --results list\n", event.grid.size() - rank);
  if (const std::optional<std::string> hash = names_hash(event)) fmt::print("Names: {}\n", *hash);
}

}  // namespace

Exit race_command(const Options& options) {
  constexpr std::int32_t usual_ticks = 60 * ticks_per_second;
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
  if (options.results) write_results(*options.results, event, race);
  return Exit::done;
}

}  // namespace marbles::client
