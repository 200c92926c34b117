#include "common/physics/bodies.h"

#include <cassert>

namespace marbles {

std::size_t Bodies::add(Vec3 at, const Material& made_of) {
  assert(size() < max_marbles);
  position.push_back(at);
  velocity.push_back({});
  spin.push_back({});
  push.push_back({});
  material.push_back(made_of);
  touch.emplace_back();

  return size() - 1;
}

void Bodies::place(std::size_t index, Vec3 at, Vec3 rolling_velocity, float radius) {
  position.set(index, at);
  velocity.set(index, rolling_velocity);
  spin.set(index, cross(world_up, rolling_velocity) * (1 / radius));
  push.set(index, {});
  touch[index] = {};
}

void Bodies::move_origin(Cell to) {
  const Vec3 shift = metres_from(to, origin);
  for (std::size_t index = 0; index < size(); ++index) position.set(index, position[index] + shift);
  origin = to;
}

void Bodies::reorder(std::span<const std::uint32_t> order) {
  for (Vec3Array* array : {&position, &velocity, &spin, &push})
    *array = {picked(array->x, order), picked(array->y, order), picked(array->z, order)};
  material = picked(material, order);
  touch = picked(touch, order);
}

}  // namespace marbles
