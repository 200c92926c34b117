#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/endless/tuning.h"
#include "common/physics/tuning.h"
#include "common/run/car.h"
#include "common/run/zones.h"

namespace marbles {

/// No run is longer, under any rules: 15 minutes.
inline constexpr std::int32_t max_run_ticks = 15 * 60 * ticks_per_second;

/// What all cars have in common.
struct ControlTuning {
  float reverse_speed = 2.5F;         ///< m/s.
  float limiter_gain = 12;            ///< Per second: how sharply a push fades as it nears its speed limit.
  std::int32_t jump_grace_ticks = 6;  ///< A jump works this long before landing or after leaving the ground.
};

/// Each checkpoint adds the time that the next segment takes at the pace required there.
struct ClockTuning {
  std::int32_t start_ticks = 30 * ticks_per_second;
  std::int64_t first_pace = 4500;   ///< mm/s at the start line.
  std::int64_t pace_per_km = 7500;  ///< mm/s more for each kilometre.
};

struct ProgressTuning {
  std::int64_t reach_mm = 30'000;  ///< A touch counts only this far past the farthest one so far.
  float fall_depth = 2.5F;         ///< Metres below the lowest floor within reach.
  std::int32_t adrift_ticks = 3 * ticks_per_second;  ///< Without a touch that counts or lies behind.
  std::int32_t respawn_ticks = 45;
  float respawn_speed = 3.2F;  ///< m/s.
  /// The segments that can be hit, around the one of the last checkpoint.
  std::int32_t segments_behind = 3;
  std::int32_t segments_ahead = 4;
};

/// Everything that decides a ranked run, apart from its seed and inputs.
struct Rules {
  CourseTuning course;
  PhysicsTuning physics;
  ZoneTable zones;
  ControlTuning controls;
  ClockTuning clock;
  ProgressTuning progress;
  std::vector<Car> cars;  ///< The first is the default.
};

/// Null if there is no such car.
inline const Car* find_car(const Rules& rules, std::string_view id) {
  const auto car = std::ranges::find(rules.cars, id, &Car::id);
  return car == rules.cars.end() ? nullptr : &*car;
}

}  // namespace marbles
