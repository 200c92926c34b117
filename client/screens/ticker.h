#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "common/physics/tuning.h"

namespace marbles::client {

/// Turns frames of any length into whole ticks.
class Ticker {
 public:
  /// A slow machine loses no tick down to one frame in this time. After a longer stall the game resumes from
  /// here, instead of driving on blind.
  static constexpr std::chrono::nanoseconds longest_frame = std::chrono::seconds(1);

  /// How many ticks fall in the next frame.
  std::int64_t ticks_in(std::chrono::nanoseconds frame, std::int64_t eighths_of_speed = 8) {
    const Time due = unplayed_ + std::min(frame, longest_frame) * eighths_of_speed / 8;
    unplayed_ = due % tick_time;
    return due / tick_time;
  }

  /// How far the frames have got into the next tick, from 0 to 1.
  [[nodiscard]] float blend() const {
    return static_cast<float>(unplayed_.count()) / static_cast<float>(tick_time.count());
  }

 private:
  /// A unit that both a tick and a nanosecond are whole numbers of, so that no rounding builds up.
  using Time = std::chrono::duration<std::int64_t, std::ratio<1, 3'000'000'000>>;
  static constexpr Time tick_time = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>(1);

  Time unplayed_{0};
};

}  // namespace marbles::client
