#pragma once

#include "common/run/run.h"

namespace marbles {

/// A marble and its surroundings, as a pilot sees them.
struct Viewpoint {
  const Rules& rules;
  const Course& course;
  const Car& car;
  Cell origin;  ///< Of the position.
  LinePlace place;
  Vec3 position = {};
  Vec3 velocity = {};

  /// The station that many metres further on.
  [[nodiscard]] Station station(float ahead = 0) const {
    return course.station_at({place.mm + static_cast<std::int64_t>(ahead * 1000), place.on_branch}, origin);
  }
};

inline Viewpoint viewpoint_of(const Run& run) {
  const RunState& state = run.state();
  return {run.rules(),
          run.course(),
          run.car(),
          state.bodies.origin,
          state.progress.place,
          run.position(),
          state.bodies.velocity[0]};
}

}  // namespace marbles
