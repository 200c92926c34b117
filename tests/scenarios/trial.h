#pragma once

#include <string>

#include "common/endless/clauses.h"
#include "common/kit/kit.h"
#include "tests/scenarios/drivers.h"

// A trial is a stretch of track that is laid out by itself and then driven under the real rules.

namespace marbles::scenarios {

inline Layout layout_of(const Phrase& phrase) { return lay_out_opening(phrase, rules().course); }

/// The worst that may follow a clause: the tightest turn, as soon as any clause has one.
inline Layout with_worst_sequel(const Phrase& phrase) {
  const auto turning = [&](const Piece& corner) {
    return Phrase(phrase).runway(2).reserve(corner).runway(5);
  };
  Occupancy occupancy;
  const Phrase left = turning(ways_of("corner").front());
  return layout_of(claim_phrase(occupancy, left, start_pose, rules().course.headroom)
                       ? left
                       : turning(ways_of("corner").back()));
}

/// Drives a layout from its start, entering at `speed`. Says what went wrong, or nothing if the marble got to
/// the end without a fall.
inline std::string try_layout(const Layout& layout, const Car& car, float speed,
                              const Driver& driver = best_pilot) {
  // Going back to the checkpoint is the rules' own way to put a marble down rolling.
  Rules trial = rules();
  trial.progress.respawn_speed = speed;
  trial.progress.segments_ahead = 1;
  Run run(trial, Course(trial.course, "trial", layout), car);
  hold(run, {0, 0, button::back}, 1 + trial.progress.respawn_ticks);
  while (!run.over() && run.state().falls == 1 && run.state().checkpoint == first_raced_segment)
    run.step(driver(run));
  if (run.state().checkpoint > first_raced_segment) return "";
  return car.id + " at " + std::to_string(speed) + (run.over() ? " m/s stuck at " : " m/s fell at ") +
         std::to_string(run.state().progress.distance_mm);
}

}  // namespace marbles::scenarios
