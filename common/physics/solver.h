#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/physics/landscape.h"
#include "common/physics/marble_contacts.h"
#include "common/physics/troughs.h"

namespace marbles {

/// Moves marbles through terrain and among each other. Beyond the `Bodies` it remembers only which trough
/// each slot was last in. That chooses between two paths whose rounding differs, so when it is forgotten is
/// part of the rules.
class Solver {
 public:
  /// Advances every marble by one tick.
  void step(Bodies& bodies, std::span<const Terrain* const> terrains, const PhysicsTuning& tuning,
            const Executor& executor = {});

  /// Calls `visit` with each hit between marbles in the last tick.
  template <typename Visit>
  void for_each_hit(Visit visit) const {
    for (const Notes& notes : notes_) std::ranges::for_each(notes.hits, visit);
  }

 private:
  /// What a batch writes down as it goes. Each has cache lines of its own, as one thread works on it.
  struct alignas(64) Notes {
    std::vector<Hit> hits;
    std::vector<std::size_t> strays;  ///< The marbles that the last substep found in no trough.
  };

  void move(Bodies& bodies, Batch batch, const PhysicsTuning& tuning, std::size_t lanes);
  void move_anywhere(Bodies& bodies, std::size_t marble, const PhysicsTuning& tuning);

  Landscape landscape_;
  Troughs troughs_;
  Pairs pairs_;
  std::vector<Notes> notes_;  ///< For each batch, and then across batches.
};

}  // namespace marbles
