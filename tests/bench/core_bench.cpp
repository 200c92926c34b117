#include <benchmark/benchmark.h>

#include "common/race/rules_id.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

using scenarios::glass;
using scenarios::rules;

void generate_segment(benchmark::State& state) {
  Generator generator(rules().course, "bench");
  while (state.KeepRunning()) benchmark::DoNotOptimize(generator.next().hash);
}
BENCHMARK(generate_segment)->Unit(benchmark::kMillisecond);

/// What verifying a run costs, generation included.
void replay_run(benchmark::State& state) {
  const InputLog log = scenarios::autopilot_run("bench").inputs();
  while (state.KeepRunning()) {
    Recording replay(rules(), "bench", glass());
    replay.play(log);
    benchmark::DoNotOptimize(replay.run().state_hash());
  }
  state.counters["x_real_time"] = {static_cast<double>(log.size()) / ticks_per_second,
                                   benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(replay_run)->Unit(benchmark::kMillisecond);

void check_rules(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(compute_rules_id(rules()));
}
BENCHMARK(check_rules)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace marbles
