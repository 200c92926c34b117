#include "common/physics/bodies.h"

namespace marbles {

std::size_t Bodies::add(Vec3 at, const Material& made_of) {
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

void Bodies::assign(std::size_t index, const Bodies& others, std::size_t other) {
  position.set(index, others.position[other]);
  velocity.set(index, others.velocity[other]);
  spin.set(index, others.spin[other]);
  push.set(index, others.push[other]);
  material[index] = others.material[other];
  touch[index] = others.touch[other];
}

}  // namespace marbles
