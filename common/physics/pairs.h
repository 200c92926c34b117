#pragma once

#include <cstdint>
#include <vector>

#include "common/math/box.h"
#include "common/physics/bodies.h"
#include "common/physics/executor.h"

namespace marbles {

/// Two marbles, the earlier one first.
struct Pair {
  std::uint32_t first = 0;
  std::uint32_t second = 0;
};

/// Some marbles, and the pairs of them that may touch within the tick. The order of the pairs is part of the
/// rules: it is the one in which `find_pairs` lists them.
struct Neighbours {
  std::vector<std::uint32_t> marbles;  ///< Ascending.
  std::vector<Pair> pairs;             ///< Of places in `marbles`.
  std::vector<float> shares;           ///< For each pair, how much of any change falls to its first marble.
};

/// The broad phase between marbles. Each batch finds its own pairs in a grid. Only marbles that stand within
/// the box of another batch are then searched again, for the pairs that join two batches.
class Pairs {
 public:
  void find(const Bodies& bodies, float marble_radius, const Executor& executor);

  [[nodiscard]] const Neighbours& within(Batch batch) const { return batches_[batch.number].found; }
  [[nodiscard]] const Neighbours& across() const { return across_; }

 private:
  /// Each has cache lines of its own, as one thread works on it.
  struct alignas(64) Search {
    Neighbours found;
    Box bounds;
    std::vector<std::uint32_t> on_border;
  };

  void find_border(const Bodies& bodies, Search& own) const;

  std::vector<Search> batches_;
  Neighbours across_;
};

}  // namespace marbles
