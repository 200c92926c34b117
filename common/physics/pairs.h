#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/math/box.h"
#include "common/physics/bodies.h"
#include "common/physics/executor.h"

namespace marbles {

/// Two marbles that may touch within the tick.
struct Pair {
  std::uint16_t first = 0;
  std::uint16_t second = 0;
};

/// The broad phase between marbles. Each batch finds its own pairs in a grid. Only marbles that stand within
/// the box of another batch are then searched again, for the pairs that join two batches.
class Pairs {
 public:
  void find(const Bodies& bodies, float marble_radius, const Executor& executor);

  [[nodiscard]] std::span<const Pair> within(Batch batch) const { return batches_[batch.number].pairs(); }
  [[nodiscard]] std::span<const Pair> across() const { return across_.pairs(); }

 private:
  /// A marble as it will be halfway through the tick.
  struct Entry {
    Vec3 position;
    Vec3 stride;  ///< Of half a tick.
    std::uint16_t marble = 0;
    std::uint16_t next = 0;  ///< In its cell, counted from one.
  };

  /// Each has cache lines of its own, as one thread works on it.
  struct alignas(64) Search {
    std::vector<Entry> entries;
    std::vector<Entry> on_border;
    Box bounds;
    std::vector<Pair> found;
    std::size_t count = 0;

    [[nodiscard]] std::span<const Pair> pairs() const { return {found.data(), count}; }
    void run(float marble_radius);
  };

  void find_border(Search& own) const;

  std::vector<Search> batches_;
  Search across_;
};

}  // namespace marbles
