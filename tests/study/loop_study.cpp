#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "tests/scenarios/drivers.h"
#include "tests/scenarios/lap_check.h"
#include "tests/study/study.h"

namespace marbles::study {

bool study_laps() {
  using scenarios::LapOutcome;
  constexpr std::size_t usual_field = 12;
  bool all_hold = true;
  for (const auto& [field, laps, loops] : {std::tuple{usual_field, 3, 200}, {max_loop_marbles, 1, 40}}) {
    const auto outcomes = for_seeds(loops, [field = field, laps = laps](std::int32_t seed) {
      return scenarios::run_laps(scenarios::seed_number(seed), field, laps);
    });
    LapOutcome all;
    for (const LapOutcome& outcome : outcomes) {
      all.unfinished += outcome.unfinished;
      all.falls += outcome.falls;
      all.stalls += outcome.stalls;
      all.lifts += outcome.lifts;
    }
    const auto jams = std::ranges::count_if(outcomes, &LapOutcome::jammed);
    fmt::print(
        "{} marbles for {} laps of {} loops: {} jammed, {} unfinished; put back {} times after a fall and {} "
        "after a stall, {} of them further on; the median is won in {:.1f} s and over in {:.1f} s, with {} "
        "lead changes\n",
        field, laps, loops, jams, all.unfinished, all.falls, all.stalls, all.lifts,
        median(outcomes, &LapOutcome::winning_seconds), median(outcomes, &LapOutcome::last_seconds),
        median(outcomes, &LapOutcome::lead_changes));
    all_hold = all_hold && all.unfinished == 0 && all.lifts == 0 && (field > usual_field || jams == 0);
  }
  return all_hold;
}

}  // namespace marbles::study
