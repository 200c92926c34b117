#include <benchmark/benchmark.h>

#include <chrono>

#include "common/loop/loop.h"
#include "common/run/rules_id.h"
#include "tests/scenarios/drivers.h"

namespace marbles {
namespace {

using scenarios::rules;

void generate_segment(benchmark::State& state) {
  Generator generator(rules().course, "bench");
  while (state.KeepRunning()) benchmark::DoNotOptimize(generator.next().hash);
}
BENCHMARK(generate_segment)->Unit(benchmark::kMillisecond);

/// Each loop has a seed of its own, and includes its decor.
void generate_loops(benchmark::State& state) {
  std::vector<double> times;
  while (state.KeepRunning()) {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(generate_loop(std::to_string(times.size())).parts.size());
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::ranges::sort(times);
  state.counters["median_ms"] = times[times.size() / 2];
}
BENCHMARK(generate_loops)->Unit(benchmark::kMillisecond)->Iterations(2000);

void check_rules(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(compute_rules_id(rules()));
}
BENCHMARK(check_rules)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace marbles
