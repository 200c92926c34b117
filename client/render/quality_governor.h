#pragma once

#include <chrono>
#include <cstdint>

#include "client/scene/quality.h"

namespace marbles::client {

/// Coarsens the picture of a machine that cannot keep up with a driver: first by the presets, and then by
/// drawing the world with fewer pixels. It never refines it again, which would stutter.
class QualityGovernor {
 public:
  explicit QualityGovernor(const Quality& chosen) : quality_(&chosen) {}

  /// Call with each frame of driving. Returns whether the picture has changed.
  bool observe(std::chrono::nanoseconds frame) {
    using namespace std::chrono_literals;
    constexpr std::int32_t coarsest = 4;
    const bool has_lower_preset = quality_ != qualities.data();
    // Fewer pixels cost far more of the look, so they wait for a slower machine.
    if (frame <= (has_lower_preset ? 50ms : 100ms)) {
      slow_frames_ = 0;
      slow_for_ = 0s;
      return false;
    }
    slow_for_ += frame;
    // One stall says nothing about the machine.
    if (++slow_frames_ < 4 || slow_for_ < 2s || coarseness_ == coarsest) return false;
    has_lower_preset ? void(--quality_) : void(coarseness_ *= 2);
    slow_frames_ = 0;
    slow_for_ = 0s;
    return true;
  }

  [[nodiscard]] const Quality& quality() const { return *quality_; }
  /// The window's pixels across, for each that the world is drawn with.
  [[nodiscard]] std::int32_t coarseness() const { return coarseness_; }

 private:
  const Quality* quality_;
  std::int32_t coarseness_ = 1;
  std::int32_t slow_frames_ = 0;
  std::chrono::nanoseconds slow_for_{0};
};

}  // namespace marbles::client
