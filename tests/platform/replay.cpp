// The core alone, for comparing compilers and processors: `cat corpus/*.log | marbles-replay` prints what
// expected.txt pins, `marbles-replay RACERS SECONDS` the hash of that race, and `marbles-replay LOOPS` that
// of 12 marbles' three laps of so many loops.

#include <array>
#include <iostream>
#include <map>

#include "common/random/hasher.h"
#include "common/run/editions.h"
#include "common/run/recording.h"
#include "common/run/rules_id.h"
#include "common/watch/laps.h"
#include "common/watch/race_editions.h"
#include "tests/platform/corpus.h"
#include "tests/platform/scatter.h"

namespace marbles::platform {
namespace {

std::string hash_of(const Course& course) {
  Hasher hasher;
  for (std::int32_t index = course.first_index(); index <= course.last_index(); ++index)
    hasher.add(course.segment(index).hash);
  return to_hex(hasher.value());
}

void print_times(const Run& run) {
  std::cout << ", goal " << run.goal().from << " to " << run.goal().to << ", splits";
  for (const std::int32_t split_ms : run.state().splits_ms) std::cout << ' ' << split_ms;
  std::cout << ", time " << run.time_ms().value_or(0) << " ms, score " << run.score().value_or(0);
}

/// Which goals are ranked, around each of their limits.
void print_goals() {
  Hasher hasher;
  for (std::int32_t from = -1; from <= farthest_checkpoint; ++from) {
    for (std::int32_t to = -1; to <= farthest_checkpoint + 1; ++to) hasher.add(is_ranked({from, to}));
  }
  std::cout << "goals: " << to_hex(hasher.value()) << '\n';
}

/// A respawn wipes a small error out, so the hash of the whole way is printed beside that of its end.
void print_run(const Entry& entry, const Rules& rules, const Car& car) {
  Recording recording(rules, entry.seed, car, entry.goal.value_or(Goal{}));
  recording.play(entry.log);
  Hasher way;
  for (const std::uint32_t check : recording.checks()) way.add(check);
  const Run& run = recording.run();
  std::cout << "run " << entry.rules << ' ' << entry.car << ' ' << entry.seed << ": " << run.state().tick
            << " ticks, " << run.state().progress.distance_mm << " mm, " << run.state().falls
            << " falls, state " << to_hex(run.state_hash()) << ", way " << to_hex(way.value()) << ", course "
            << hash_of(run.course());
  if (entry.goal) print_times(run);
  std::cout << '\n';
}

/// Each width of register takes its turn, so one hash covers them all.
void step_by_turns(Race& race) {
  constexpr std::array<std::size_t, 3> widths{1, 4, 8};
  race.step({.lanes = widths[static_cast<std::size_t>(race.tick()) % widths.size()]});
}

void print_edition(const Edition& edition) {
  const Rules& rules = edition.rules;
  std::cout << "rules " << edition.id << ": computed " << compute_rules_id(rules) << '\n';

  Course course(rules.course, "long");
  course.extend_to(2 * rules.course.kept_segments);
  std::cout << "line " << edition.id << ": " << hash_of(course) << '\n';
  std::cout << "scatter " << edition.id << ": " << to_hex(hash_of_scatter(course, rules)) << '\n';

  const auto print_race = [&](std::size_t racers, std::int32_t seconds) {
    Race race(rules, "marbles", {.racers = racers});
    while (race.tick() < seconds * ticks_per_second) step_by_turns(race);
    std::cout << "race " << edition.id << " of " << racers << ": " << to_hex(race.state_hash()) << '\n';
  };
  print_race(200, 30);
  print_race(2 * Batch::size, 1);
}

/// The race is long enough for two mixers, and to leave the origin of its first behind.
void print_race_edition(const RaceEdition& edition) {
  std::cout << "races " << edition.version << ": computed " << compute_race_version(edition) << '\n';
  Race race = start_race(edition, "marbles", {.racers = 80, .finish_mm = 320'000});
  while (!race.over()) step_by_turns(race);
  std::cout << "draw " << edition.version << ": " << race.tick() << " ticks, state "
            << to_hex(race.state_hash()) << ", course " << hash_of(race.course()) << '\n';
}

Race race_round(const RaceEdition& edition, const std::string& seed, std::size_t racers, std::int32_t laps) {
  const auto track = lay_loop_track(generate_loop(seed));
  Race race = start_race(edition, seed, {racers, laps * track->lap_mm(), nullptr, {}, track});
  while (!race.over()) step_by_turns(race);
  return race;
}

/// A loop that changed would change old draws, so many more are hashed than are raced.
void print_loop_races(const RaceEdition& edition) {
  const auto print_race = [&](const std::string& seed, std::size_t racers, std::int32_t laps) {
    const Race race = race_round(edition, seed, racers, laps);
    std::cout << "loop " << edition.version << ' ' << seed << ", " << racers << " for " << laps
              << " laps: " << race.tick() << " ticks, " << race.finishers() << " finish, state "
              << to_hex(race.state_hash()) << '\n';
  };
  for (std::int32_t seed = 0; seed < 8; ++seed) print_race(std::to_string(seed), 12, 3);
  print_race("f", 70, 1);
  Hasher hasher;
  for (std::int32_t seed = 0; seed < 200; ++seed) hasher.add(hash_of(generate_loop(std::to_string(seed))));
  std::cout << "loops " << edition.version << ": " << to_hex(hasher.value()) << '\n';
}

int replay_corpus() {
  std::map<std::string, const Edition*> played;
  for (Entry entry; std::cin >> entry;) {
    const Edition* edition = find_edition(entry.rules);
    const Car* car = edition != nullptr ? find_car(edition->rules, entry.car) : nullptr;
    if (car == nullptr) {
      std::cerr << "there is no car " << entry.car << " in rules " << entry.rules << '\n';
      return 1;
    }
    played[edition->id] = edition;
    print_run(entry, edition->rules, *car);
  }
  for (const auto& [id, edition] : played) print_edition(*edition);
  for (const RaceEdition& edition : race_editions()) {
    print_race_edition(edition);
    if (edition.loop_rules) print_loop_races(edition);
  }
  print_goals();
  return 0;
}

int run_race(std::size_t racers, std::int32_t seconds) {
  Race race(newest_edition().rules, "marbles", {.racers = racers});
  while (race.tick() < seconds * ticks_per_second) race.step();
  std::cout << to_hex(race.state_hash()) << '\n';
  return 0;
}

int run_loops(std::int32_t loops) {
  Hasher hasher;
  for (std::int32_t seed = 0; seed < loops; ++seed)
    hasher.add(race_round(newest_race_edition(), "seed " + std::to_string(seed), 12, 3).state_hash());
  std::cout << to_hex(hasher.value()) << '\n';
  return 0;
}

}  // namespace
}  // namespace marbles::platform

int main(int count, char** arguments) {
  using namespace marbles::platform;
  if (count == 2) return run_loops(std::stoi(arguments[1]));
  return count == 3 ? run_race(std::stoul(arguments[1]), std::stoi(arguments[2])) : replay_corpus();
}
