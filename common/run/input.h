#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "common/math/real.h"

namespace marbles {

inline constexpr std::int8_t full_axis = 127;

namespace button {
inline constexpr std::uint8_t jump = 1;
inline constexpr std::uint8_t boost = 2;
inline constexpr std::uint8_t back = 4;  ///< To the last checkpoint.
inline constexpr std::uint8_t all = jump | boost | back;
}  // namespace button

/// All that a pilot, human or automatic, can do in one tick. The axes follow the track, not the camera.
struct Input {
  std::int8_t steer = 0;     ///< Positive is right.
  std::int8_t throttle = 0;  ///< Negative brakes, and then reverses.
  std::uint8_t buttons = 0;

  friend constexpr bool operator==(Input, Input) = default;
};

/// One input for each tick.
using InputLog = std::vector<Input>;

constexpr bool is_valid(Input input) {
  return input.steer >= -full_axis && input.throttle >= -full_axis && input.buttons <= button::all;
}

/// From −1…1, clamped, to the steps of an axis. Rounding it down gives the nearest.
template <typename Real>
Real axis_steps(const Real& share) {
  return bounded(share, -1.F, 1.F) * float{full_axis} + 0.5F;
}

/// From −1…1, clamped.
inline std::int8_t to_axis(float share) { return static_cast<std::int8_t>(std::floor(axis_steps(share))); }

constexpr float from_axis(std::int8_t axis) { return static_cast<float>(axis) / full_axis; }

}  // namespace marbles
