#pragma once

#include <cstdint>

namespace marbles {

inline constexpr std::int32_t ticks_per_second = 60;
inline constexpr float seconds_per_tick = 1.F / ticks_per_second;

struct PhysicsTuning {
  /// Of the code that moves a marble. Where a later edition changes that code, it branches on this.
  std::int32_t revision = 1;
  float gravity = 20;          ///< m/s².
  float marble_radius = 0.1F;  ///< Metres.
  /// m/s. With `substeps` it keeps one move (0.125 m) under half of the thinnest wall (0.3 m).
  float terminal_speed = 30;
  std::int32_t substeps = 4;
  std::int32_t iterations = 4;       ///< Passes over several contacts. A plain trough always gets two.
  float contact_margin = 0.004F;     ///< Metres. A surface this near counts as touched.
  float slowest_bounce = 1;          ///< m/s. A softer impact is absorbed, so that marbles come to rest.
  float bumper_restitution = 0.85F;  ///< Whatever the marble is made of.
  float rolling_resistance = 0.02F;  ///< Braking torque, as a share of radius × load.

  [[nodiscard]] constexpr float substep_seconds() const {
    return seconds_per_tick / static_cast<float>(substeps);
  }
};

}  // namespace marbles
