#include "client/meshes/placed_mesh.h"

#include <glm/gtx/intersect.hpp>

#include <limits>

namespace marbles::client {
namespace {

constexpr float never = std::numeric_limits<float>::max();

/// How far along a ray it meets the front of a triangle.
float distance_to(Vec3 a, Vec3 b, Vec3 c, Vec3 eye, Vec3 direction) {
  const auto vector = [](Vec3 own) { return glm::vec3(own.x, own.y, own.z); };
  glm::vec2 within;
  float distance = 0;
  const bool hit = dot(cross(b - a, c - a), direction) < 0 &&
                   glm::intersectRayTriangle(vector(eye), vector(direction), vector(a), vector(b), vector(c),
                                             within, distance);
  return hit && distance > 0 ? distance : never;
}

}  // namespace

std::optional<std::size_t> pick(const std::vector<PlacedMesh>& placed_meshes, Vec3 eye, Vec3 direction) {
  std::optional<std::size_t> picked;
  float nearest = never;
  for (std::size_t index = 0; index < placed_meshes.size(); ++index) {
    const Mesh& mesh = placed_meshes[index].mesh;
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
