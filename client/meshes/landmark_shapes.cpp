#include "client/meshes/landmark_shapes.h"

#include <algorithm>
#include <cmath>

#include "common/math/trig.h"

namespace marbles::client::landmarks {
namespace {

/// Its normal leans towards the light, so that a band that does not glow is bright however it is tilted.
Vertex flat_vertex(Vec3 position, Paint paint, float opacity) {
  return {position, {-0.4F, 0.4F, 0.82F}, paint.colour, marking(paint.finish, 0, opacity)};
}

}  // namespace

Vec3 on_dial(float turns) { return {std::cos(2 * pi * turns), std::sin(2 * pi * turns), 0}; }

Mesh tilted(Mesh mesh, float pitch, float roll) {
  const Vec2 lean = direction(pitch);
  const Vec2 turn = direction(roll);
  const auto moved = [&](Vec3 point) {
    const Vec3 leant{point.x, point.y * lean.x - point.z * lean.z, point.y * lean.z + point.z * lean.x};
    return Vec3{leant.x * turn.x - leant.y * turn.z, leant.x * turn.z + leant.y * turn.x, leant.z};
  };
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = moved(vertex.position);
    vertex.normal = moved(vertex.normal);
  }
  return mesh;
}

Mesh painted(Mesh mesh, const std::function<Colour(Vec3)>& colour_at) {
  for (Vertex& vertex : mesh.vertices) vertex.colour = colour_at(vertex.position);
  return mesh;
}

Mesh misted(Mesh mesh, float clear, float gone) {
  for (Vertex& vertex : mesh.vertices)
    vertex.marking.from_start *= bounded((vertex.position.y - gone) / (clear - gone), 0, 1);
  return mesh;
}

Mesh globe(std::int32_t rings, Paint paint) {
  Mesh mesh;
  mesh.add_ball({}, {1, 1, 1}, rings, paint);
  return mesh;
}

void add_rod(Mesh& mesh, Vec3 from, Vec3 to, float radius, Paint paint) {
  const Vec3 along = normalized(to - from);
  const Vec3 side = normalized(cross(along, {0.01F, 0.02F, 1})) * radius;
  const Vec3 front = cross(side, along);
  for (const Vec3 edge : {side, -side}) {
    for (const Vec3 ridge : {front, -front})
      mesh.add_facet({from + edge, from + ridge, to + ridge, to + edge}, mix(from, to, 0.5F), paint);
  }
}

void add_band(Mesh& mesh, Vec3 centre, Rim inner, Rim outer, Paint paint, float from, float to) {
  const auto steps =
      static_cast<std::int32_t>(std::ceil((to - from) * std::max(72 * std::sqrt(outer.radius), 16.F)));
  const auto corner = [&](Rim rim, std::int32_t step) {
    return flat_vertex(centre + on_dial(mix(from, to, share_of(step, steps))) * rim.radius, paint,
                       rim.opacity);
  };
  for (std::int32_t step = 0; step < steps; ++step)
    mesh.add_polygon(
        {corner(inner, step), corner(outer, step), corner(outer, step + 1), corner(inner, step + 1)});
}

void add_glow(Mesh& mesh, Vec3 centre, Rim glow, Colour colour) {
  const Rim middle{glow.radius * 0.4F, glow.opacity * 0.3F};
  add_band(mesh, centre, {0, glow.opacity}, middle, light(colour));
  add_band(mesh, centre, middle, {glow.radius, 0}, light(colour));
}

void add_beam(Mesh& mesh, Vec3 from, Vec3 to, float width, Colour colour) {
  const Vec3 side = normalized(cross(to - from, {0, 0, 1})) * width;
  const Vertex source = flat_vertex(from, light(colour), 0.9F);
  const Vertex spine = flat_vertex(mix(from, to, 0.45F), light(colour), 0.4F);
  for (const Vec3 edge : {side, -side}) {
    const Vertex rim = flat_vertex(mix(from, to, 0.7F) + edge, light(colour), 0);
    mesh.add_polygon({source, spine, rim});
    mesh.add_polygon({spine, flat_vertex(to, light(colour), 0), rim});
  }
}

void add_crag(Mesh& mesh, Mesh::Ring top, Colour ground, Rng& rng) {
  const Paint rock{srgb(0x8A7880)};
  const Vec3 under = top.centre - world_up * (top.radius * 0.12F);
  mesh.add_cone({under, top.radius}, {top.centre, top.radius * 0.94F}, 9, {ground});
  for (const float side : {-0.5F, 0.5F, 0.F}) {
    const Vec3 root = under + Vec3{side * top.radius, 0, 0};
    const float radius = top.radius * (0.95F - std::abs(side));
    mesh.add_cone({root - world_up * (radius * rng.real(0.9F, 1.2F)), 0}, {root, radius}, 7, rock);
  }
}

}  // namespace marbles::client::landmarks
