#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/loop/route.h"

namespace marbles {

/// The marble that laps a loop. It follows the centreline and needs no physics: it only gathers speed
/// downhill and at fans, takes each branch in turn, and drops through every other hole that it could pass.
class Lapper {
 public:
  /// The kit's marble, in metres.
  static constexpr float radius = 0.4F;

  /// The loop must be sound, and outlive the lapper.
  explicit Lapper(const Loop& loop);

  /// One tick.
  void step();

  /// The station under the marble, which in a fall is in the air.
  [[nodiscard]] Station station() const;
  [[nodiscard]] float speed() const { return speed_; }
  [[nodiscard]] bool fanned() const;
  [[nodiscard]] std::int32_t laps() const { return laps_; }
  [[nodiscard]] std::int32_t falls() const { return falls_; }
  [[nodiscard]] const Route::Way& way() const { return route_.ways()[place_.way]; }

 private:
  void roll(std::int64_t mm);
  bool leaves_ring();
  bool drops_through_hole();

  Route route_;
  std::vector<Vec3> fans_;
  std::vector<std::int32_t> last_passed_;  ///< For each way, the last lap that came to its hole or fork.
  Route::Place place_;
  float speed_;
  float height_ = 0;  ///< Above its place, while it falls.
  float falling_speed_ = 0;
  std::int32_t laps_ = 0;
  std::int32_t falls_ = 0;
};

}  // namespace marbles
