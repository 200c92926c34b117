#include "common/physics/landscape.h"

#include <utility>

namespace marbles {

Landscape::Landscape(std::span<const Terrain* const> terrains, Cell origin)
    : origin_(origin), terrains_(terrains.begin(), terrains.end()) {
  std::vector<Box> boxes;
  for (const Terrain* terrain : terrains) {
    positions_.push_back(metres_from(origin, terrain->origin()));
    boxes.push_back(moved(terrain->bounds(), positions_.back()));
  }
  index_ = BoxIndex(std::move(boxes));
}

Contacts Landscape::contacts_at(Vec3 centre, float reach) const {
  Contacts contacts;
  for_each_near(centre, reach, [&](const Terrain& terrain, Vec3 position, std::size_t solid) {
    terrain.collide(solid, centre - position, reach, contacts);
  });
  return contacts;
}

}  // namespace marbles
