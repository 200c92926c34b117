#include "common/math/trig.h"

#include <cassert>
#include <cmath>
#include <cstdint>

namespace marbles {
namespace {

/// The Taylor series of the cosine (`first_power` 0) or of sin(x) / x (1), exact to a float within ±45°.
double taylor(double x, int first_power) {
  double sum = 1;
  for (int power = first_power + 10; power > first_power; power -= 2) {
    sum = 1 - sum * x * x / (power * (power - 1));
  }
  return sum;
}

}  // namespace

Vec2 direction(float radians) {
  assert(std::abs(radians) <= 1e6F);
  constexpr double quarter = std::numbers::pi / 2;
  const auto angle = static_cast<double>(radians);
  const auto quarters = static_cast<std::int32_t>(std::floor(angle / quarter + 0.5));
  const double rest = angle - quarters * quarter;
  Vec2 result{static_cast<float>(taylor(rest, 0)), static_cast<float>(rest * taylor(rest, 1))};
  for (std::int32_t turn = 0; turn < (quarters & 3); ++turn) result = right_of(result);
  return result;
}

float arctan(float ratio) {
  // Each round halves the angle. Three bring any angle under 12°, where the series is exact to a float.
  auto reduced = static_cast<double>(ratio);
  for (int round = 0; round < 3; ++round) reduced /= 1 + std::sqrt(1 + reduced * reduced);
  const auto small = static_cast<float>(reduced);
  return 8 * small * arctan_over_ratio(small);
}

}  // namespace marbles
