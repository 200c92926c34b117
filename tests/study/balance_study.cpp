#include <fmt/core.h>

#include <map>

#include "tests/scenarios/balance.h"
#include "tests/study/study.h"

namespace marbles::study {

using scenarios::glass;
using scenarios::Outcome;
using scenarios::play_out;

bool study_skill() {
  constexpr std::int32_t seeds = 100;
  const std::vector<Outcome> best =
      for_seeds(seeds, [](std::int32_t seed) { return play_out(seed, glass(), scenarios::best_pilot); });
  const double best_mm = median(best, &Outcome::distance_mm);
  const double minutes = median(best, &Outcome::ticks) / (60 * ticks_per_second);
  double falls = 0;
  double ticks = 0;
  for (const Outcome& outcome : best) {
    falls += outcome.falls;
    ticks += outcome.ticks;
  }
  const double falls_a_minute = falls / ticks * 60 * ticks_per_second;
  const std::int32_t stall = std::ranges::max(best, {}, &Outcome::longest_stall).longest_stall;
  fmt::print("autopilot: {:.0f} m in {:.2f} minutes, {:.3f} falls a minute, longest stall {} ticks\n",
             best_mm / 1000, minutes, falls_a_minute, stall);

  bool met = minutes >= 2 && minutes <= 5 && falls_a_minute < 1 && stall < 2 * ticks_per_second;
  for (const scenarios::Skill& skill : scenarios::skills()) {
    const std::vector<Outcome> runs =
        for_seeds(seeds, [&](std::int32_t seed) { return play_out(seed, glass(), skill.driver(seed)); });
    const double share = median(runs, &Outcome::distance_mm) / best_mm;
    const double checkpoints = median(runs, &Outcome::checkpoints);
    fmt::print("{:>5.1f}%  {}: {} checkpoints, {} falls\n", 100 * share, skill.name, checkpoints,
               median(runs, &Outcome::falls));
    met = met && share >= skill.least && share < skill.most && checkpoints >= skill.checkpoints;
  }
  return met;
}

bool study_cars() {
  constexpr std::int32_t seeds = 200;
  const std::vector<Car>& cars = scenarios::rules().cars;
  const auto table = for_seeds(seeds, [&](std::int32_t seed) {
    std::vector<Outcome> row;
    row.reserve(cars.size());
    for (const Car& car : cars) row.push_back(play_out(seed, car, scenarios::best_pilot));
    return row;
  });
  bool met = true;
  for (std::size_t car = 0; car < cars.size(); ++car) {
    std::int32_t wins = 0;
    std::int32_t falls = 0;
    for (const std::vector<Outcome>& row : table) {
      wins += &*std::ranges::max_element(row, {}, &Outcome::distance_mm) == &row[car] ? 1 : 0;
      falls += row[car].falls;
    }
    fmt::print("{:<7} best on {:>4.1f}% of seeds, median {:.0f} m, {} falls in all\n", cars[car].id,
               100.0 * wins / seeds,
               median(table, [&](const std::vector<Outcome>& row) { return row[car].distance_mm; }) / 1000,
               falls);
    met = met && wins * 20 >= seeds && wins * 2 <= seeds;
  }
  return met;
}

}  // namespace marbles::study
