#include "common/physics/box_index.h"

#include <utility>

namespace marbles {

BoxIndex::BoxIndex(std::vector<Box> boxes) : boxes_(std::move(boxes)) {
  for (std::size_t index = 0; index < boxes_.size(); ++index) {
    const Box& box = boxes_[index];
    if (index % group_size == 0) groups_.push_back(box);
    groups_.back() = merged(groups_.back(), box);
    all_ = index == 0 ? box : merged(all_, box);
  }
}

}  // namespace marbles
