#include "client/scene/mesh.h"

#include <algorithm>
#include <array>

#include "common/math/trig.h"
#include "common/random/hasher.h"

namespace marbles::client {
namespace {

/// Twice the polygon's area, along the normal that its winding gives.
Vec3 winding_of(std::span<const Vertex> corners) {
  Vec3 sum;
  for (std::size_t index = 2; index < corners.size(); ++index) {
    sum += cross(corners[index - 1].position - corners[0].position,
                 corners[index].position - corners[0].position);
  }
  return sum;
}

Vec2 around(std::int32_t step, std::int32_t steps) {
  return direction(2 * pi * static_cast<float>(step % steps) / static_cast<float>(steps));
}

Vec3 times(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

}  // namespace

void Mesh::add_polygon(std::span<const Vertex> corners) {
  if (corners.size() < 3) return;
  const bool flipped = dot(winding_of(corners), corners[0].normal) < 0;
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), corners.begin(), corners.end());
  for (std::uint32_t next = first + 1; next + 1 < vertices.size(); ++next) {
    indices.insert(indices.end(), {first, flipped ? next + 1 : next, flipped ? next : next + 1});
  }
}

void Mesh::add_facet(std::initializer_list<Vec3> corners, Vec3 inside, Paint paint) {
  std::vector<Vertex> polygon;
  for (const Vec3 position : corners) polygon.push_back({position, {}, paint.colour, marking(paint.finish)});
  const Vec3 winding = winding_of(polygon);
  if (length(winding) < 1e-7F) return;
  const Vec3 normal = normalized(dot(winding, polygon[0].position - inside) < 0 ? -winding : winding);
  for (Vertex& vertex : polygon) vertex.normal = normal;
  add_polygon(polygon);
}

void Mesh::add_cone(Ring bottom, Ring top, std::int32_t sides, Paint paint) {
  constexpr std::int32_t round_sides = 12;
  const Vec3 inside = mix(bottom.centre, top.centre, 0.5F);
  const float lean = (bottom.radius - top.radius) / (top.centre.y - bottom.centre.y);
  const auto rim = [&](Ring ring, std::int32_t step) {
    return ring.centre + at_height(around(step, sides) * ring.radius, 0);
  };
  const auto smooth = [&](Ring ring, std::int32_t step) {
    return Vertex{rim(ring, step), normalized(at_height(around(step, sides), lean)), paint.colour,
                  marking(paint.finish)};
  };
  for (std::int32_t side = 0; side < sides; ++side) {
    if (sides >= round_sides) {
      add_polygon({smooth(bottom, side), smooth(bottom, side + 1), smooth(top, side + 1), smooth(top, side)});
    } else {
      add_facet({rim(bottom, side), rim(bottom, side + 1), rim(top, side + 1), rim(top, side)}, inside,
                paint);
    }
    for (const Ring cap : {bottom, top})
      add_facet({cap.centre, rim(cap, side), rim(cap, side + 1)}, inside, paint);
  }
}

void Mesh::add_ball(Vec3 centre, Vec3 radii, std::int32_t rings, Paint paint) {
  constexpr std::int32_t round_rings = 6;
  Mesh ball = sphere_mesh(rings);
  for (Vertex& vertex : ball.vertices)
    vertex = {centre + times(vertex.position, radii), vertex.normal, paint.colour, marking(paint.finish)};
  if (rings >= round_rings) {
    add(ball, {});
    return;
  }
  for (const Vertex* quad = ball.vertices.data(); quad <= &ball.vertices.back(); quad += 4)
    add_facet({quad[0].position, quad[1].position, quad[2].position, quad[3].position}, centre, paint);
}

void Mesh::add_box(const Box& box, Paint paint) {
  const Vec3 centre = mix(box.low, box.high, 0.5F);
  const Vec3 half = (box.high - box.low) * 0.5F;
  const float bevel = std::min({0.04F, half.x / 2, half.y / 2, half.z / 2});
  // Each corner splits into three points, one on each of its faces.
  const auto point = [&](Vec3 corner, Vec3 axis) {
    return centre + times(corner, half - (Vec3{1, 1, 1} - axis) * bevel);
  };
  constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  for (std::size_t index = 0; index < axes.size(); ++index) {
    const Vec3 a = axes.at(index);
    const Vec3 b = axes.at((index + 1) % 3);
    const Vec3 c = axes.at((index + 2) % 3);
    for (const Vec3 out : {a, -a}) {
      add_facet({point(out - b - c, a), point(out + b - c, a), point(out + b + c, a), point(out - b + c, a)},
                centre, paint);
      for (const Vec3 edge : {out + b, out - b}) {
        add_facet({point(edge - c, a), point(edge + c, a), point(edge + c, b), point(edge - c, b)}, centre,
                  paint);
        for (const Vec3 corner : {edge + c, edge - c}) {
          if (index == 0) add_facet({point(corner, a), point(corner, b), point(corner, c)}, centre, paint);
        }
      }
    }
  }
}

void Mesh::add(const Mesh& other, const Stance& stance) {
  const auto turned = [&](Vec3 vector, float stretch) {
    return at_height(facing(stance.heading, from_above(vector)), vector.y * stretch);
  };
  const auto first = static_cast<std::uint32_t>(vertices.size());
  for (const std::uint32_t index : other.indices) indices.push_back(first + index);
  for (const Vertex& vertex : other.vertices) {
    vertices.push_back({stance.position + turned(vertex.position, stance.stretch) * stance.scale,
                        normalized(turned(vertex.normal, 1 / stance.stretch)), vertex.colour,
                        vertex.marking});
  }
}

void Mesh::add_part(const Mesh& part, Vec3 pivot, float order, Mount mount) {
  const auto same = [](const Vertex& a, const Vertex& b) {
    return a.position == b.position && a.normal == b.normal && a.colour == b.colour &&
           a.marking.from_start == b.marking.from_start && a.marking.finish == b.marking.finish;
  };
  const auto first = static_cast<std::uint32_t>(vertices.size());
  std::array<std::uint32_t, 512> seen{};
  for (const std::uint32_t index : part.indices) {
    const Vertex& vertex = part.vertices[index];
    std::uint32_t& known = seen.at(
        Hasher().add(dot(vertex.position, {1, 3.1F, 7.3F}) + vertex.normal.y + vertex.colour.x).value() %
        seen.size());
    if (known <= first || !same(vertices[known - 1], vertex)) {
      vertices.push_back(vertex);
      vertices.back().anchor = {pivot, order + 2 * static_cast<float>(mount)};
      known = static_cast<std::uint32_t>(vertices.size());
    }
    indices.push_back(known - 1);
  }
  chunks.push_back({static_cast<std::uint32_t>(indices.size()), part.bounds(), mount == Mount::loose});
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
