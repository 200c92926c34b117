#pragma once

#include <span>
#include <vector>

#include "common/physics/terrain.h"

namespace marbles {

/// Several terrains as one, in metres from a common origin. It borrows them.
class Landscape {
 public:
  Landscape() = default;
  Landscape(std::span<const Terrain* const> terrains, Cell origin);

  [[nodiscard]] bool is_of(std::span<const Terrain* const> terrains, Cell origin) const {
    return origin == origin_ && std::ranges::equal(terrains, terrains_);
  }

  /// Calls `visit(terrain, its position, solid)` for each solid that may be within `reach` of `centre`.
  template <typename Visit>
  void for_each_near(Vec3 centre, float reach, Visit visit) const {
    index_.for_each_in(box_around(centre, reach), [&](std::size_t number) {
      const Terrain& terrain = *terrains_[number];
      const Vec3 position = positions_[number];
      terrain.for_each_in(box_around(centre - position, reach),
                          [&](std::size_t solid) { visit(terrain, position, solid); });
    });
  }

  /// The surfaces that lie within `reach` of `centre`.
  [[nodiscard]] Contacts contacts_at(Vec3 centre, float reach) const;

 private:
  Cell origin_;
  std::vector<const Terrain*> terrains_;
  std::vector<Vec3> positions_;
  BoxIndex index_;
};

}  // namespace marbles
