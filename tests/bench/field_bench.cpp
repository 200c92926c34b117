#include <benchmark/benchmark.h>

#include <deque>
#include <functional>
#include <vector>

#include "tests/bench/timing.h"
#include "tests/scenarios/bench_track.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/pack_check.h"

// How the cost of a tick grows with the field, and how much of it threads can share.

namespace marbles::bench {
namespace {

constexpr std::int32_t race_ticks = 60 * ticks_per_second;

void report_per_marble(benchmark::State& state, double tick_seconds) {
  state.SetIterationTime(tick_seconds);
  state.counters["ns_a_marble"] = tick_seconds * 1e9 / static_cast<double>(state.range(0));
}

/// The first minute of a race, with so many marbles in at most so many lanes.
void race_per_marble(benchmark::State& state) {
  while (state.KeepRunning()) {
    Race race(scenarios::rules(), "bench", {static_cast<std::size_t>(state.range(0))});
    const Executor executor{.lanes = static_cast<std::size_t>(state.range(1))};
    report_per_marble(state,
                      seconds_of([&] { scenarios::run_race(race, race_ticks, executor); }) / race_ticks);
  }
}
BENCHMARK(race_per_marble)
    ->ArgNames({"marbles", "lanes"})
    ->ArgsProduct({{100, 300, 1000, 3000, max_marbles}, {most_lanes}})
    ->ArgsProduct({{max_marbles}, {4, 1}})
    ->Apply(once);

/// A field of any size on a straight that is long enough for it, packed as the largest race is on its grid.
struct Column {
  explicit Column(std::size_t count) {
    constexpr std::size_t per_grid = 5120;  // Marbles, which then stand on 128 m.
    constexpr std::int32_t cells_per_grid = 64;
    const auto grids = static_cast<std::int32_t>(count / per_grid + 1);
    // The origin is in the middle, and there is a terrain to spare at the front.
    bodies.origin = {-grids * cells_per_grid / 2, 0, 0};
    for (std::int32_t number = -grids - 1; number < 1; ++number) {
      const Cell origin{number * cells_per_grid, 0, 0};
      terrains.push_back(&straights.emplace_back(
          origin, scenarios::track_of({scenarios::straights(cells_per_grid)}, origin).solids));
    }
    for (std::size_t marble = 0; marble < count; ++marble) {
      const Cell front{-static_cast<std::int32_t>(marble / per_grid) * cells_per_grid, 0, 0};
      bodies.add(metres_from(bodies.origin, front) +
                     grid_slot(marble % per_grid, max_marbles, PhysicsTuning{}.marble_radius),
                 {});
    }
  }

  void steer() {
    constexpr Vec2 wanted{5, 0};  // m/s.
    for (std::size_t marble = 0; marble < bodies.size(); ++marble)
      bodies.push.set(marble,
                      limited(at_height((wanted - from_above(bodies.velocity[marble])) * 4, 0), 7.5F));
  }

  std::deque<Terrain> straights;
  std::vector<const Terrain*> terrains;
  Bodies bodies;
};

/// The solver alone, which can take more marbles than a race can. Steering is not timed.
void solver_per_marble(benchmark::State& state) {
  constexpr std::int32_t steps = 10 * ticks_per_second;
  while (state.KeepRunning()) {
    Column column(static_cast<std::size_t>(state.range(0)));
    Solver solver;
    double seconds = 0;
    for (std::int32_t tick = 0; tick < steps; ++tick) {
      column.steer();
      seconds += seconds_of([&] { solver.step(column.bodies, column.terrains, scenarios::rules().physics); });
    }
    report_per_marble(state, seconds / steps);
    const auto fallen =
        std::ranges::count_if(column.bodies.position.y, [](float height) { return height < 0; });
    state.counters["fallen"] = static_cast<double>(fallen);
  }
}
BENCHMARK(solver_per_marble)->Arg(100)->Arg(1000)->Arg(max_marbles)->Arg(100'000)->Apply(once);

/// The share of the largest race's first minute that is outside the jobs which it hands to threads. One
/// thread does those too, so that the times add up.
void serial_share(benchmark::State& state) {
  while (state.KeepRunning()) {
    double in_jobs = 0;
    const Executor timed{[&](std::size_t count, const std::function<void(std::size_t)>& job) {
      in_jobs += seconds_of([&] {
        for (std::size_t number = 0; number < count; ++number) job(number);
      });
    }};
    Race race(scenarios::rules(), "bench", {max_marbles});
    const double seconds = seconds_of([&] { scenarios::run_race(race, race_ticks, timed); });
    state.SetIterationTime(seconds / race_ticks);
    state.counters["serial_percent"] = 100 * (1 - in_jobs / seconds);
  }
}
BENCHMARK(serial_share)->Apply(once);

}  // namespace
}  // namespace marbles::bench
