#pragma once

#include <numbers>

#include "common/math/vec.h"

// The C library's trigonometry differs in the last bit between platforms, so the core has its own, built
// from the operations that IEEE 754 defines exactly.

namespace marbles {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float quarter_turn = pi / 2;

/// (cos, sin) of an angle of at most a million radians: the heading after turning right from +X.
Vec2 direction(float radians);

// For angles up to a third of a radian, where they are as exact as a float and much faster than `direction`.
template <typename Real>
constexpr Real sine_over_angle(Real angle) {
  const Real square = angle * angle;
  return 1 + square * (-1.F / 6 + square * (1.F / 120 - square * (1.F / 5040)));
}
template <typename Real>
constexpr Real small_cosine(Real angle) {
  const Real square = angle * angle;
  return 1 + square * (-1.F / 2 + square * (1.F / 24 - square * (1.F / 720)));
}

float arctan(float ratio);

/// arctan(ratio) / ratio, to within 2e-5 for ratios up to tan 22.5°. It is finite at zero, so one formula
/// serves both arcs and straights.
template <typename Real>
constexpr Real arctan_over_ratio(Real ratio) {
  const Real square = ratio * ratio;
  return 1 + square * (-1.F / 3 + square * (1.F / 5 + square * (-1.F / 7 + square * (1.F / 9))));
}

}  // namespace marbles
