#include <algorithm>

#include "common/physics/collide.h"

namespace marbles {
namespace {

Vec3 top_normal(const Block& block) { return normalized(at_height(block.downhill * shoulder_drop, 1)); }

Vec3 nearest_on(const Block& block, Vec3 point) {
  Vec3 nearest = nearest_in(block.box, point);
  if (nearest.y <= top_at(block, nearest)) return nearest;
  const Vec3 normal = top_normal(block);
  nearest = nearest_in(block.box, point - normal * ((point.y - top_at(block, point)) * normal.y));
  nearest.y = top_at(block, nearest);
  return nearest;
}

}  // namespace

void collide(const Block& block, Vec3 centre, float reach, Contacts& contacts) {
  const Vec3 offset = centre - nearest_on(block, centre);
  if (dot(offset, offset) >= reach * reach) return;
  if (const float distance = length(offset); distance > on_surface) {
    contacts.add({offset * (1 / distance), distance});
    return;
  }
  // Blocks stand side by side, so leaving by a flank may lead into the next one. Top and bottom are open.
  const float below_top = top_at(block, centre) - centre.y;
  const float above_bottom = centre.y - block.box.low.y;
  contacts.add(below_top <= above_bottom ? Contact{top_normal(block), -below_top}
                                         : Contact{-world_up, -above_bottom});
}

void collide(const Pin& pin, Vec3 centre, float reach, Contacts& contacts) {
  // Its top is a dome, so that no marble can come to rest on it.
  const float shaft_top = pin.foot.y + pin.height - pin.radius;
  const Vec3 offset = centre - Vec3{pin.foot.x, std::min(centre.y, shaft_top), pin.foot.z};
  const float distance = length(offset);
  if (centre.y < pin.foot.y || distance - pin.radius >= reach) return;
  contacts.add({.normal = distance > on_surface ? offset * (1 / distance) : world_up,
                .distance = distance - pin.radius,
                .springy = true});
}

}  // namespace marbles
