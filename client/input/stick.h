#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace marbles::client {

/// One axis of a stick, or a trigger. Held still it gives one value however it trembles, which keeps a log
/// short.
class Stick {
 public:
  void move(std::int16_t raw) {
    constexpr float trembling = 0.045F;  // From one extreme to the other.
    const float share = static_cast<float>(raw) / 32767;
    if (raw == 0 || std::abs(share - position_) > trembling) position_ = share;
  }

  /// From −1 to 1, in steps. `dead_zone` is a share of the travel.
  [[nodiscard]] float value(float dead_zone) const {
    constexpr float steps = 12;
    constexpr float full_travel = 0.92F;  // Worn sticks fall short of their ends.
    const float share = std::clamp((std::abs(position_) - dead_zone) / (full_travel - dead_zone), 0.F, 1.F);
    return std::copysign(std::round(share * steps) / steps, position_);
  }

 private:
  float position_ = 0;
};

}  // namespace marbles::client
