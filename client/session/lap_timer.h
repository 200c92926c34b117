#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/watch/race.h"

namespace marbles::client {

/// Times one racer's laps of a loop, to a fraction of a tick. The first is timed from the start of the race.
class LapTimer {
 public:
  /// Call after each tick. It does nothing on the endless line, or past the finish.
  void observe(const Race& race, std::uint32_t grid);

  /// Of the laps that are done.
  [[nodiscard]] const std::vector<std::int32_t>& laps_ms() const { return laps_ms_; }
  /// Of those and an `earlier` one.
  [[nodiscard]] std::optional<std::int32_t> best_ms(std::optional<std::int32_t> earlier = {}) const;
  /// On the race's clock, when the lap that is under way began.
  [[nodiscard]] std::int32_t lap_start_ms() const { return lap_start_ms_; }

 private:
  std::vector<std::int32_t> laps_ms_;
  std::int32_t lap_start_ms_ = 0;
  std::int64_t place_mm_ = 0;
};

}  // namespace marbles::client
