#include <fmt/ranges.h>
#include <malloc.h>

#include <array>
#include <cmath>
#include <map>

#include "client/draws/name_list.h"
#include "client/draws/race_plan.h"
#include "common/watch/draw.h"
#include "common/watch/standings.h"
#include "tests/scenarios/draw_check.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/pack_check.h"
#include "tests/study/study.h"

namespace marbles::study {
namespace {

using scenarios::DrawOutcome;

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

std::vector<DrawOutcome> run_draws(std::int32_t seeds, std::size_t field, std::int64_t finish_mm) {
  return for_seeds(seeds, [&](std::int32_t seed) {
    return scenarios::run_draw(newest_race_edition(), scenarios::seed_number(seed), field, finish_mm);
  });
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

bool study_comebacks() {
  constexpr std::int32_t seeds = 200;
  bool all_hold = true;
  for (const std::size_t field : {30U, 300U}) {
    const std::int64_t finish_mm = finish_mm_for(usual_draw_seconds, field);
    const auto outcomes = run_draws(seeds, field, finish_mm);
    const auto from_back = std::ranges::count_if(outcomes, &DrawOutcome::won_from_back_half);
    const auto led = std::ranges::count_if(outcomes, &DrawOutcome::won_by_halfway_leader);
    const auto jams = std::ranges::count_if(outcomes, &DrawOutcome::jammed);
    fmt::print(
        "{} marbles over {} m, on {} seeds: {} won from the back half, {} by the leader at half distance, {} "
        "jammed; the median is won in {:.1f} s and over in {:.1f} s\n",
        field, finish_mm / 1000, seeds, from_back, led, jams, median(outcomes, &DrawOutcome::winning_seconds),
        median(outcomes, &DrawOutcome::last_seconds));
    all_hold = all_hold && from_back >= seeds / 4 && led <= seeds / 2 && jams == 0;
  }
  return all_hold;
}

bool study_lengths() {
  constexpr double gate_luck = 2.5;  // Seconds by which a seed may move one gate's wait from the average.
  bool all_hold = true;
  for (const auto& [field, seeds] :
       {std::pair{1U, 20}, {2U, 20}, {6U, 20}, {30U, 20}, {300U, 4}, {9999U, 1}}) {
    for (const std::int32_t seconds : {20, usual_draw_seconds, 300}) {
      const auto outcomes = run_draws(seeds, field, finish_mm_for(seconds, field));
      const double taken = median(outcomes, &DrawOutcome::winning_seconds);
      fmt::print("{:>4} marbles for {:>3} s: won in {:.1f} s, {} unfinished, {} falls, {} stalls\n", field,
                 seconds, taken, median(outcomes, &DrawOutcome::unfinished),
                 median(outcomes, &DrawOutcome::falls), median(outcomes, &DrawOutcome::stalls));
      all_hold = all_hold && std::abs(taken - seconds) <= gate_luck + 0.05 * seconds;
    }
  }
  return all_hold;
}

bool study_draw() {
  constexpr std::int32_t seeds = 2000;
  constexpr double critical_value = 11.07;  // Of chi-squared with 5 degrees of freedom, at 5%.
  const std::map<std::string, double> tickets{{"Ann", 1}, {"Bo", 4}, {"Cy", 1},
                                              {"Di", 2},  {"Ed", 3}, {"Flo", 1}};
  constexpr std::size_t field = 12;

  // A race knows no names, so one for each seed serves every list and both ends of the standings.
  const auto all_standings = for_seeds(seeds, [](std::int32_t seed) {
    Race race =
        start_race(newest_race_edition(), scenarios::seed_number(seed), {field, finish_mm_for(20, field)});
    while (!race.over()) race.step();
    return standings_of(race);
  });
  bool all_hold = true;
  for (const char* list : {"Ann,Bo*4,Cy,Di*2,Ed*3,Flo", "Ed,Flo,Bo*2,Di,Ed*2,Cy,Bo,Di,Ann,Bo"}) {
    const std::vector<Entrant> entrants =
        client::parse_names(list, {.has_multipliers = true}).value().entrants;
    for (const bool last_wins : {false, true}) {
      std::map<std::string, double> wins;
      for (std::int32_t seed = 0; const std::vector<Standing>& standings : all_standings) {
        const client::RacePlan plan{
            .seed = "", .grid = draw_grid(scenarios::seed_number(seed++), entrants), .last_wins = last_wins};
        ++wins[plan.grid[client::best_tickets(plan, standings, 1).front().grid].name];
      }
      double chi_squared = 0;
      for (const auto& [name, count] : tickets) {
        const double due = seeds * count / field;
        chi_squared += (wins[name] - due) * (wins[name] - due) / due;
      }
      fmt::print("{}, the {} wins: {}, chi-squared {:.1f}\n", list, last_wins ? "last" : "first", wins,
                 chi_squared);
      all_hold = all_hold && chi_squared < critical_value;
    }
  }
  return all_hold;
}

}  // namespace marbles::study
