#include "common/run/probes.h"

#include "common/endless/clauses.h"
#include "common/endless/generator.h"
#include "common/random/rng.h"
#include "common/run/run.h"

namespace marbles {
namespace {

constexpr std::int32_t ticks_held = 15;

void add_held(Hasher& hasher, Run& run, Input input, std::int32_t ticks = ticks_held) {
  for (; ticks > 0 && !run.over(); --ticks) run.step(input);
  hasher.add(run.state_hash());
}

/// Far enough for the line to have turned wild.
void add_probe_course(Hasher& hasher, const CourseTuning& course, std::string_view seed) {
  Generator generator(course, seed);
  for (std::int32_t index = 0; index <= 2 * (course.calm_segments + course.rising_segments); ++index) {
    hasher.add(generator.next().hash);
  }
}

/// Reckless driving, so as to meet walls, air, islands and respawns.
void add_probe_run(Hasher& hasher, const Rules& rules, const Car& car) {
  Rng rng = Family("probe").rng(car.id);
  Run run(rules, "probe " + car.id, car);
  for (std::int32_t tick = 0; tick < 15 * ticks_per_second; tick += ticks_held) {
    Input input;
    input.steer = to_axis(rng.real(-1, 1));
    input.throttle = to_axis(rng.real(-0.3F, 3));
    input.buttons = rng.chance(40) ? button::boost : 0;
    if (rng.chance(12)) input.buttons |= button::jump;
    add_held(hasher, run, input);
  }
}

/// Weaves into a clause that is laid right after the start line. `brief` puts a marble down rolling.
void add_probe_of_clause(Hasher& hasher, const Rules& request, const Clause& clause) {
  constexpr std::int32_t run_out_cells = 4;
  Rng rng = Family("probe").rng(clause.name);
  const Phrase phrase = clause.draw(rng, request.course).runway(run_out_cells);
  Run run(request, Course(request.course, "probe", lay_out_opening(phrase, request.course)),
          request.cars.front());
  add_held(hasher, run, {.buttons = button::back}, 1 + request.progress.respawn_ticks);
  for (std::int32_t tick = 0; tick < 5 * ticks_per_second; tick += ticks_held)
    add_held(hasher, run, {to_axis(rng.real(-0.6F, 0.6F)), full_axis});
}

}  // namespace

void add_probes(Hasher& hasher, const Rules& rules) {
  for (const std::string_view seed : {"probe one", "probe two"}) add_probe_course(hasher, rules.course, seed);
  for (const Car& car : rules.cars) add_probe_run(hasher, rules, car);

  Rules request = rules;
  request.progress.respawn_speed = rules.course.worst.tightest_turn;
  request.progress.segments_ahead = 1;
  for (const std::vector<Weight>* weights : {&rules.course.clauses, &rules.course.decks}) {
    for (const Weight& weight : *weights) {
      if (const Clause& clause = clause_named(weight.name); !clause.feature.empty())
        add_probe_of_clause(hasher, request, clause);
    }
  }
}

}  // namespace marbles
