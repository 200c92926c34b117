#include "client/scene/exhibit.h"

#include <limits>

namespace marbles::client {
namespace {

constexpr float never = std::numeric_limits<float>::max();

/// How far along a ray it meets the front of a triangle (Möller and Trumbore).
float distance_to(Vec3 a, Vec3 b, Vec3 c, Vec3 eye, Vec3 direction) {
  const Vec3 across = cross(direction, c - a);
  const float facing = dot(b - a, across);
  const Vec3 along = cross(eye - a, b - a);
  const float towards_b = dot(eye - a, across);
  const float towards_c = dot(direction, along);
  const float distance = dot(c - a, along);
  const bool hit =
      facing > 0 && towards_b >= 0 && towards_c >= 0 && towards_b + towards_c <= facing && distance > 0;
  return hit ? distance / facing : never;
}

}  // namespace

std::optional<std::size_t> pick(const std::vector<Exhibit>& exhibits, Vec3 eye, Vec3 direction) {
  std::optional<std::size_t> picked;
  float nearest = never;
  for (std::size_t index = 0; index < exhibits.size(); ++index) {
    const Mesh& mesh = exhibits[index].mesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto corner = [&](std::size_t offset) {
        return mesh.vertices[mesh.indices[first + offset]].position;
      };
      if (const float distance = distance_to(corner(0), corner(1), corner(2), eye, direction);
          distance < nearest) {
        nearest = distance;
        picked = index;
      }
    }
  }
  return picked;
}

}  // namespace marbles::client
