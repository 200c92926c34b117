#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "common/math/box.h"

namespace marbles {

/// Finds the boxes near a place. Neighbours in the list are expected to be neighbours in space.
class BoxIndex {
 public:
  BoxIndex() = default;
  explicit BoxIndex(std::vector<Box> boxes);

  /// Calls `visit` with the index of each box that overlaps `region`, in the order of the list.
  template <typename Visit>
  void for_each_in(const Box& region, Visit visit) const {
    if (!overlap(all_, region)) return;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      if (!overlap(groups_[group], region)) continue;
      const std::size_t end = std::min(boxes_.size(), (group + 1) * group_size);
      for (std::size_t index = group * group_size; index < end; ++index) {
        if (overlap(boxes_[index], region)) visit(index);
      }
    }
  }

  [[nodiscard]] const Box& box(std::size_t index) const { return boxes_[index]; }
  [[nodiscard]] const Box& bounds() const { return all_; }

 private:
  static constexpr std::size_t group_size = 8;

  std::vector<Box> boxes_;
  std::vector<Box> groups_;
  Box all_;
};

}  // namespace marbles
