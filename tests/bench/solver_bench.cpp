#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "client/platform/desktop/desktop_host.h"
#include "tests/bench/bullet_world.h"
#include "tests/bench/timing.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/pack_check.h"
#include "tests/scenarios/signed_runs.h"

// The solver, a replay and a race, each as a ratio to Bullet's bare step in the same run.

namespace marbles::bench {
namespace {

using scenarios::rules;

/// Its first segments are plain channel, which both engines can model alike.
constexpr std::string_view seed = "bench";
constexpr std::int32_t segments = 2;
constexpr std::int32_t ticks = 10 * ticks_per_second;

/// A field on the grid, and the force that steers it down the line. Neither is timed.
struct Stampede {
  explicit Stampede(std::size_t count) {
    course.extend_to(segments);
    for (std::int32_t index = 0; index <= segments; ++index)
      terrains.push_back(&course.segment(index).terrain);
    for (std::size_t slot = 0; slot < count; ++slot) {
      bodies.add(grid_slot(slot, count, rules().physics.marble_radius), {});
      places.push_back({static_cast<std::int64_t>((bodies.position[slot].x + 1) * 1000)});
    }
  }

  void steer() {
    constexpr float speed = 5;  // m/s.
    for (std::size_t index = 0; index < bodies.size(); ++index) {
      const Station station = course.station_at(places[index], bodies.origin);
      places[index].mm +=
          static_cast<std::int64_t>(std::clamp(ahead_of(station, bodies.position[index]), -1.F, 1.F) * 1000);
      const Vec3 wanted = at_height(station.heading * speed - from_above(bodies.velocity[index]), 0);
      bodies.push.set(index, limited(wanted * 4, 7.5F));
    }
  }

  [[nodiscard]] double share_on_track() const {
    double count = 0;
    for (std::size_t index = 0; index < bodies.size(); ++index)
      count += length(course.station_at(places[index], bodies.origin).position - bodies.position[index]) < 2
                   ? 1
                   : 0;
    return count / static_cast<double>(bodies.size());
  }

  Course course{rules().course, seed};
  std::vector<const Terrain*> terrains;
  Bodies bodies;
  std::vector<LinePlace> places;
};

struct Timing {
  double tick_seconds = 0;
  double on_track = 0;
};

/// Small fields are run several times over, for a steady figure.
template <typename Heat>
Timing mean_of(std::size_t count, Heat heat) {
  const std::size_t heats = std::max<std::size_t>(200 / count, 1);
  Timing timing;
  for (std::size_t done = 0; done < heats; ++done) {
    Stampede field(count);
    timing.tick_seconds += heat(field) / ticks / static_cast<double>(heats);
    timing.on_track = field.share_on_track();
  }
  return timing;
}

Timing time_solver(std::size_t count) {
  return mean_of(count, [](Stampede& field) {
    Solver solver;
    double seconds = 0;
    for (std::int32_t tick = 0; tick < ticks; ++tick) {
      field.steer();
      seconds += seconds_of([&] { solver.step(field.bodies, field.terrains, rules().physics); });
    }
    return seconds;
  });
}

/// Measured once in a run of the program.
Timing time_bullet(std::size_t count) {
  static std::map<std::size_t, Timing> known;
  if (known.contains(count)) return known.at(count);
  return known[count] = mean_of(count, [](Stampede& field) {
           BulletWorld world(field.bodies, field.terrains, rules().physics);
           double seconds = 0;
           for (std::int32_t tick = 0; tick < ticks; ++tick) {
             field.steer();
             world.apply_pushes(field.bodies);
             seconds += seconds_of([&] { world.step(); });
             world.read_motion(field.bodies);
           }
           return seconds;
         });
}

void report(benchmark::State& state, double tick_seconds, const Timing& bullet) {
  state.SetIterationTime(tick_seconds);
  state.counters["bullet_us"] = bullet.tick_seconds * 1e6;
  state.counters["x_bullet"] = bullet.tick_seconds / tick_seconds;
  state.counters["x_real_time"] = 1 / (tick_seconds * ticks_per_second);
}

void solver_step(benchmark::State& state) {
  const auto count = static_cast<std::size_t>(state.range(0));
  while (state.KeepRunning()) {
    const Timing ours = time_solver(count);
    report(state, ours.tick_seconds, time_bullet(count));
    state.counters["on_track"] = ours.on_track;
    state.counters["bullet_on_track"] = time_bullet(count).on_track;
  }
}
BENCHMARK(solver_step)->Arg(1)->Arg(200)->Arg(2000)->Arg(max_marbles)->Apply(once);

/// What verifying runs of new seeds costs, generation and the hash of each second included.
void replay_tick(benchmark::State& state) {
  while (state.KeepRunning()) {
    double seconds = 0;
    double played = 0;
    for (std::int32_t number = 0; number < 20; ++number) {
      const InputLog log = scenarios::autopilot_run(scenarios::seed_number(number)).inputs();
      seconds += seconds_of(
          [&] { Recording(rules(), scenarios::seed_number(number), scenarios::glass()).play(log); });
      played += static_cast<double>(log.size());
    }
    report(state, seconds / played, time_bullet(1));
  }
}
BENCHMARK(replay_tick)->Apply(once);

/// Runs a program with its output thrown away, and returns whether it succeeds.
bool succeeds(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) == 0)
    waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  return status == 0;
}

/// The `marbles` beside this program, from its start to its exit, on whole runs that each have a seed of
/// their own.
void verify_files(benchmark::State& state) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::temp_directory_path() / ("marbles-bench-" + std::to_string(getpid()));
  fs::create_directory(folder);
  std::vector<std::string> words{fs::read_symlink("/proc/self/exe").replace_filename("marbles"), "verify"};
  double played = 0;
  for (std::int32_t number = 0; number < state.range(0); ++number) {
    const proto::RunFile file =
        scenarios::signed_run({.ticks = max_run_ticks, .seed = scenarios::seed_number(number)});
    std::ofstream(words.emplace_back(folder / (file.result.id + ".mrun")), std::ios::binary) << file.bytes;
    played += file.result.ticks;
  }
  while (state.KeepRunning()) {
    bool valid = false;
    report(state, seconds_of([&] { valid = succeeds(words); }) / played, time_bullet(1));
    if (!valid) state.SkipWithError("marbles verify has failed");
  }
  fs::remove_all(folder);
}
BENCHMARK(verify_files)->Arg(100)->Apply(once);

/// The first minute of the largest race, pilots and generation included, on one thread and on two.
void race_tick(benchmark::State& state) {
  constexpr std::int32_t minute = 60 * ticks_per_second;
  const auto time_on = [](std::int32_t threads) {
    const Executor executor = client::executor_with(threads);
    return seconds_of([&] {
             Race race(rules(), seed, {max_marbles});
             scenarios::run_race(race, minute, executor);
           }) /
           minute;
  };
  while (state.KeepRunning()) {
    const double alone = time_on(1);
    report(state, alone, time_bullet(max_marbles));
    state.counters["x_with_two_threads"] = alone / time_on(2);
  }
}
BENCHMARK(race_tick)->Apply(once);

}  // namespace
}  // namespace marbles::bench
