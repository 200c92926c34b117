#include "client/scene/mesh.h"

#include "common/math/trig.h"

namespace marbles::client {
namespace {

/// Perpendicular to a triangle or quadrilateral, even one with a collapsed edge.
Vec3 winding_normal(Vec3 first, Vec3 second, Vec3 third, Vec3 last) {
  return cross(third - first, last - second);
}

void add_fan(Mesh& mesh, std::size_t corners, bool flipped) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size() - corners);
  for (std::uint32_t next = first + 1; next + 1 < mesh.vertices.size(); ++next) {
    mesh.indices.insert(mesh.indices.end(), {first, flipped ? next + 1 : next, flipped ? next : next + 1});
  }
}

Vec2 around(std::int32_t step, std::int32_t steps) {
  return direction(2 * pi * static_cast<float>(step % steps) / static_cast<float>(steps));
}

}  // namespace

void Mesh::add_polygon(std::initializer_list<Vertex> corners) {
  const Vertex* corner = corners.begin();
  const Vec3 winding = winding_normal(corner[0].position, corner[1].position, corner[2].position,
                                      corner[corners.size() - 1].position);
  vertices.insert(vertices.end(), corners);
  add_fan(*this, corners.size(), dot(winding, corner[0].normal) < 0);
}

void Mesh::add_facet(std::initializer_list<Vec3> corners, Vec3 inside, Colour colour, Finish finish) {
  const Vec3* corner = corners.begin();
  const Vec3 winding = winding_normal(corner[0], corner[1], corner[2], corner[corners.size() - 1]);
  if (dot(winding, winding) == 0) return;
  const bool flipped = dot(winding, corner[0] - inside) < 0;
  for (const Vec3 position : corners) {
    vertices.push_back({position, normalized(flipped ? -winding : winding), colour, marking(finish)});
  }
  add_fan(*this, corners.size(), flipped);
}

void Mesh::add_cone(Ring bottom, Ring top, std::int32_t sides, Colour colour, Finish finish) {
  const Vec3 inside = mix(bottom.centre, top.centre, 0.5F);
  for (std::int32_t side = 0; side < sides; ++side) {
    const auto rim = [&](Ring ring, std::int32_t step) {
      return ring.centre + at_height(around(step, sides) * ring.radius, 0);
    };
    add_facet({rim(bottom, side), rim(bottom, side + 1), rim(top, side + 1), rim(top, side)}, inside, colour,
              finish);
    for (const Ring cap : {bottom, top})
      add_facet({cap.centre, rim(cap, side), rim(cap, side + 1)}, inside, colour, finish);
  }
}

Box Mesh::bounds() const {
  Box box = box_around(vertices.front().position, 0);
  for (const Vertex& vertex : vertices) box = merged(box, box_around(vertex.position, 0));
  return box;
}

Mesh sphere_mesh(std::int32_t rings) {
  const auto vertex = [&](std::int32_t ring, std::int32_t side) {
    const Vec2 latitude = around(ring, 2 * rings);
    const Vec3 position = at_height(around(side, 2 * rings) * latitude.z, latitude.x);
    return Vertex{position, position, {}};
  };
  Mesh mesh;
  for (std::int32_t ring = 0; ring < rings; ++ring) {
    for (std::int32_t side = 0; side < 2 * rings; ++side) {
      mesh.add_polygon(
          {vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  return mesh;
}

}  // namespace marbles::client
