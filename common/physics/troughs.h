#pragma once

#include <cstddef>
#include <vector>

#include "common/physics/bodies.h"
#include "common/physics/executor.h"
#include "common/physics/solids.h"
#include "common/physics/tuning.h"

namespace marbles {

/// The solver's fast path. Nearly all the time a marble is in a trough with nothing else in reach, and there
/// the same arithmetic serves for every span. So each marble keeps a copy of the span that it is in, and
/// as many marbles move at once as the processor has SIMD lanes.
class Troughs {
 public:
  /// For that many marbles, none of which is in a trough yet.
  explicit Troughs(std::size_t marbles = 0);

  [[nodiscard]] std::size_t size() const { return channel_.size(); }

  /// Moves those of a batch that stay in their troughs through one substep, and sets `strays` to the others.
  void roll(Bodies& bodies, Batch batch, const PhysicsTuning& tuning, std::size_t lanes,
            std::vector<std::size_t>& strays);

  /// Whether a point is where the fast path applies.
  static bool holds(const SpanPoint& at, float span_length, float clear_height);

  /// `position` is that of the channel's terrain, which must outlive its use here.
  void enter(std::size_t marble, const Channel& channel, Vec3 position, float clear_height);

  /// Hands over what a marble has touched in its trough since the last call.
  void report(std::size_t marble, Touch& touch);

 private:
  template <typename Real>
  class Rolling;

  /// Marbles from `first` up to `end`, `Most` registers at a time. No store can change a copy of the tuning.
  template <typename Real, std::size_t Most>
  void roll_some(Bodies& bodies, std::size_t first, std::size_t end, PhysicsTuning tuning,
                 std::vector<std::size_t>& strays);

  std::vector<const Channel*> channel_;
  Vec3Array start_;
  Vec3Array course_;  ///< Heading along X, curvature, heading along Z.
  Vec3Array rise_;    ///< The height curve's coefficients.
  Vec3Array extent_;  ///< Length, clear height, flare at the start.
  std::vector<float> flare_rate_;

  std::vector<float> touched_along_;  ///< Zero if it has not touched.
  std::vector<float> best_footing_;   ///< The largest upward part of a normal that it touched.
};

}  // namespace marbles
