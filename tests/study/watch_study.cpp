#include <fmt/core.h>
#include <malloc.h>

#include <array>

#include "common/watch/draw.h"
#include "common/watch/standings.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/pack_check.h"
#include "tests/study/study.h"

namespace marbles::study {
namespace {

constexpr std::int32_t minute = 60 * ticks_per_second;

/// Plays ten minutes, and measures how finely positions are kept: metres by which a marble that rolls freely
/// on a level straight misses where its velocity should have taken it.
double roughness_over_ten_minutes(Race& race) {
  double sum = 0;
  double count = 0;
  for (std::int32_t tick = 0; tick < 10 * minute; ++tick) {
    const Vec3 position = race.bodies().position[race.slot_of(0)];
    const Vec3 velocity = race.bodies().velocity[race.slot_of(0)];
    const Cell origin = race.bodies().origin;
    race.step();
    const Vec3 later = race.bodies().velocity[race.slot_of(0)];
    if (origin != race.bodies().origin || length(later - velocity) > 0.02F) continue;
    sum += static_cast<double>(length(race.bodies().position[race.slot_of(0)] - position -
                                      (velocity + later) * (seconds_per_tick / 2)));
    ++count;
  }
  return sum / count;
}

bool endures_six_hours() {
  Race race(scenarios::rules(), "six hours", {});
  const double first_roughness = roughness_over_ten_minutes(race);
  const std::size_t first_bytes = mallinfo2().uordblks;
  scenarios::run_race(race, 340 * minute);
  const double last_roughness = roughness_over_ten_minutes(race);
  const std::size_t last_bytes = mallinfo2().uordblks;
  fmt::print("six hours, {} km: heap from {} to {} KB, a tick's motion off by {:.3f} and then {:.3f} mm\n",
             race.pack().lead_mm / 1'000'000, first_bytes / 1000, last_bytes / 1000, first_roughness * 1000,
             last_roughness * 1000);
  return last_bytes < first_bytes * 5 / 4 && last_roughness < first_roughness * 1.5;
}

}  // namespace

bool study_six() {
  constexpr std::int32_t seeds = 100;
  double falls = 0;
  double lead_changes = 0;
  std::int32_t stalls = 0;
  for (const auto& [its_falls, its_stalls, its_changes] : for_seeds(seeds, [](std::int32_t seed) {
         Race race(scenarios::rules(), scenarios::seed_number(seed), {});
         scenarios::run_race(race, 10 * minute);
         std::array<std::int32_t, 3> counts{0, 0, race.lead_changes()};
         for (const Racer& racer : race.racers()) {
           counts[0] += racer.falls;
           counts[1] += std::max(racer.respawns - racer.falls, 0);
         }
         return counts;
       })) {
    falls += its_falls / (6.0 * seeds);
    stalls += its_stalls;
    lead_changes += its_changes / (10.0 * seeds);
  }
  fmt::print(
      "{} seeds: {:.3f} falls a marble in ten minutes, {} stalls in all, {:.1f} lead changes a minute\n",
      seeds, falls, stalls, lead_changes);
  return endures_six_hours() && falls <= 1 && stalls == 0 && lead_changes >= 3;
}

bool study_avalanche() {
  bool all_hold = true;
  for (const auto& [state, sunk] : for_seeds(6, [](std::int32_t seed) {
         Race race(scenarios::rules(), scenarios::seed_number(seed), {max_marbles});
         std::size_t count = 0;
         for (; race.tick() < minute; count += scenarios::count_sunk(race)) race.step();
         return std::pair{scenarios::state_of(race), count};
       })) {
    fmt::print("{:.1f}% on the track, {:.1f}% respawned, median {:.1f} m/s, {} sunk\n", 100 * state.on_track,
               100 * state.respawned, state.median_speed, sunk);
    all_hold = all_hold && state.on_track >= 0.8 && state.respawned < 0.25 &&
               state.median_speed >= Car{}.top_speed / 2 && sunk == 0;
  }
  return all_hold;
}

bool study_draw() {
  constexpr std::int32_t seeds = 2000;
  constexpr std::size_t field = 12;
  constexpr double critical_value = 19.68;  // Of chi-squared with 11 degrees of freedom, at 5%.
  std::vector<Entrant> names;
  for (const char letter : std::string_view("LKJIHGFEDCBA"))
    names.push_back({{letter}, static_cast<std::int32_t>(names.size()) + 1});

  std::array<double, field> by_line{};
  std::array<double, field> by_grid{};
  for (const auto& [line, grid] : for_seeds(seeds, [&](std::int32_t number) {
         const std::string seed = scenarios::seed_number(number);
         Race race(scenarios::rules(), seed, {field, 300'000});
         while (race.finishers() == 0) race.step();
         const std::uint32_t winner = standings_of(race, 1).front().grid;
         return std::pair{draw_grid(seed, names)[winner].line, winner};
       })) {
    ++by_line.at(static_cast<std::size_t>(line) - 1);
    ++by_grid.at(grid);
  }
  constexpr double even = double{seeds} / field;
  double chi_squared = 0;
  for (std::size_t place = 0; place < field; ++place) {
    chi_squared += (by_line.at(place) - even) * (by_line.at(place) - even) / even;
    fmt::print("line {:>2} wins {:>4.1f}%, grid place {:>2} wins {:>4.1f}%\n", place + 1,
               100 * by_line.at(place) / seeds, place, 100 * by_grid.at(place) / seeds);
  }
  fmt::print("chi-squared over the lines: {:.1f}\n", chi_squared);
  return chi_squared < critical_value;
}

}  // namespace marbles::study
