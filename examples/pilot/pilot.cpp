// A pilot that looks before it leaps: `pilot SEED > log.json`, and then `marbles run --inputs log.json`.
// A Run is a plain value, so trying something out is a matter of copying it.

#include <iostream>

#include "common/pilot/autopilot.h"
#include "common/run/editions.h"

namespace {

using marbles::Pilot;
using marbles::Run;

/// How far a pilot gets in the next three seconds, or 0 if it falls.
std::int64_t prospect(Run run, const Pilot& pilot) {
  const std::int32_t falls = run.state().falls;
  for (int tick = 0; tick < 3 * marbles::ticks_per_second && !run.over(); ++tick)
    run.step(autopilot(pilot, run));
  return run.state().falls > falls ? 0 : run.state().progress.distance_mm;
}

Pilot best_for_now(const Run& run) {
  Pilot best;
  std::int64_t farthest = 0;
  for (const float bravery : {1.F, 1.15F, 1.3F}) {
    const Pilot pilot{.bravery = bravery};
    if (const std::int64_t reached = prospect(run, pilot); reached > farthest) {
      best = pilot;
      farthest = reached;
    }
  }
  return best;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: pilot SEED\n";
    return 2;
  }
  if (const auto drift = marbles::find_rules_drift()) {
    std::cerr << *drift << '\n';
    return 1;
  }
  const marbles::Rules& rules = marbles::newest_edition().rules;
  Run run(rules, argv[1], rules.cars.front());
  for (Pilot pilot; !run.over();) {
    if (run.state().tick % marbles::ticks_per_second == 0) pilot = best_for_now(run);
    const marbles::Input input = autopilot(pilot, run);
    std::cout << (run.state().tick == 0 ? "[[1," : ",[1,") << +input.steer << ',' << +input.throttle << ','
              << +input.buttons << ']';
    run.step(input);
  }
  std::cout << "]\n";
  std::cerr << run.state().progress.distance_mm << " mm\n";
  return 0;
}
