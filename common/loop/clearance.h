#pragma once

#include <vector>

#include "common/kit/rail.h"
#include "common/physics/box_index.h"

namespace marbles {

/// Asks the real geometry of some parts where there is room.
class Clearance {
 public:
  /// The parts must outlive it.
  explicit Clearance(const std::vector<Part>& parts);

  /// Whether no part, leaving out `except`, is within `radius` of the upright line from `foot` to `top`. It
  /// errs on the safe side, by taking each channel as a full block.
  [[nodiscard]] bool is_clear(Vec3 foot, float top, float radius, const Part* except = nullptr) const;

 private:
  struct Entry {
    const Part* part;
    const Span* span;
  };

  std::vector<Entry> entries_;
  BoxIndex index_;
};

}  // namespace marbles
