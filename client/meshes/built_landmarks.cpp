#include <cmath>
#include <vector>

#include "client/meshes/landmark_kinds.h"
#include "client/meshes/landmark_shapes.h"
#include "common/math/trig.h"

// Landmarks that someone has built.

namespace marbles::client::landmarks {
namespace {

Paint whitewash() { return {srgb(0xF4F0E8)}; }
Paint lamplight() { return light({1.6F, 1, 0.3F}); }

/// Spokes and a rim that face the viewer.
void add_wheel(Mesh& mesh, Vec3 hub, float radius, float rim, std::int32_t spokes) {
  constexpr std::int32_t sides = 36;
  for (std::int32_t side = 0; side < sides; ++side) {
    add_rod(mesh, hub + on_dial(share_of(side, sides) - 0.002F) * radius,
            hub + on_dial(share_of(side + 1, sides) + 0.002F) * radius, rim, whitewash());
  }
  for (std::int32_t spoke = 0; spoke < spokes; ++spoke)
    add_rod(mesh, hub, hub + on_dial(share_of(spoke, spokes)) * radius, rim / 3 + 0.004F, whitewash());
}

void add_turret(Mesh& mesh, Vec3 foot, float radius, float height, Paint roof) {
  const Vec3 eaves = foot + world_up * height;
  mesh.add_cone({foot, radius}, {eaves, radius}, 8, whitewash());
  mesh.add_cone({eaves, radius * 1.35F}, {eaves + world_up * (radius * 3), 0}, 8, roof);
  const Vec3 window = eaves + Vec3{0, -radius, radius};
  add_rod(mesh, window, window - world_up * (radius * 0.8F), radius * 0.25F, lamplight());
}

Mesh balloon(float hue) {
  Mesh mesh;
  const Mesh envelope = globe(10, {});
  for (std::size_t first = 0; first < envelope.vertices.size(); first += 4) {
    const Colour gore = from_hue(hue, first / 8 % 2 == 0 ? 0.85F : 0.1F, 1);
    std::vector<Vertex> quad(&envelope.vertices[first], &envelope.vertices[first] + 4);
    for (Vertex& vertex : quad) {
      vertex.position.y -= 0.45F * std::pow(std::max(-vertex.position.y, 0.F), 4.F);
      vertex.colour = gore;
    }
    mesh.add_polygon(quad);
  }
  mesh.add_ball({0, -1.5F, 0}, {0.09F, 0.14F, 0.09F}, 3, lamplight());
  mesh.add_cone({{0, -1.9F, 0}, 0.14F}, {{0, -1.66F, 0}, 0.19F}, 6, {srgb(0xB08050)});
  return mesh;
}

}  // namespace

Mesh wheel_station(Rng& rng) {
  Mesh mesh;
  add_wheel(mesh, {}, 0.8F, 0.085F, 6);
  mesh.add_ball({}, {0.16F, 0.16F, 0.16F}, 8, whitewash());
  add_rod(mesh, {0, 0, -0.6F}, {0, 0, 0.7F}, 0.035F, whitewash());
  mesh.add_box({{-0.35F, -0.01F, 0.45F}, {0.35F, 0.01F, 0.65F}}, {srgb(0x5080F0)});
  for (std::int32_t port = 0; port < 24; ++port)
    mesh.add_ball(on_dial(share_of(port, 24)) * 0.86F + Vec3{0, 0, 0.03F}, {0.02F, 0.02F, 0.02F}, 2,
                  lamplight());
  return tilted(mesh, -1.05F, rng.real(-0.6F, 0.6F));
}

Mesh lighthouse(Rng& rng) {
  constexpr std::int32_t storeys = 5;
  const Vec3 lamp{0, 0.52F, 0};
  Mesh mesh;
  for (const float side : {-1.F, 1.F})
    add_beam(mesh, lamp - Vec3{0, 0, 0.2F}, {side, 0.52F + 0.08F * side, -0.2F}, 0.16F, {1.4F, 1.2F, 0.6F});
  add_crag(mesh, {{0, -0.35F, 0}, 0.45F}, srgb(0x70A860), rng);
  const auto floor = [](std::int32_t storey) {
    const float up = share_of(storey, storeys);
    return Mesh::Ring{{0, -0.35F + 0.8F * up, 0}, 0.15F - 0.06F * up};
  };
  for (std::int32_t storey = 0; storey < storeys; ++storey)
    mesh.add_cone(floor(storey), floor(storey + 1), 12,
                  storey % 2 == 0 ? whitewash() : Paint{srgb(0xE83838)});
  mesh.add_cone({{0, 0.45F, 0}, 0.13F}, {{0, 0.47F, 0}, 0.13F}, 8, {srgb(0x505060)});
  mesh.add_ball(lamp, {0.07F, 0.07F, 0.07F}, 6, light({4, 3, 1.5F}));
  mesh.add_cone({{0, 0.57F, 0}, 0.11F}, {{0, 0.7F, 0}, 0}, 8, {srgb(0xE83838)});
  return tilted(mesh, 0.12F, 0);
}

Mesh castle(Rng& rng) {
  const Paint roof{from_hue(rng.real(0.55F, 1.05F), 0.7F, 0.95F)};
  Mesh mesh;
  add_crag(mesh, {{0, -0.2F, 0}, 0.62F}, srgb(0x70A860), rng);
  mesh.add_box({{-0.42F, -0.2F, -0.1F}, {0.42F, 0, 0.28F}}, whitewash());
  for (const float across : {-0.44F, -0.2F, 0.F, 0.2F, 0.44F}) {
    const float inner = 1 - std::abs(across) * 2;
    add_turret(mesh, {across, -0.2F, 0.3F - 0.35F * inner}, 0.065F + 0.035F * inner,
               0.26F + inner * rng.real(0.3F, 0.45F), roof);
  }
  add_rod(mesh, {0, -0.2F, 0.29F}, {0, -0.08F, 0.29F}, 0.04F, lamplight());
  return tilted(mesh, 0.15F, 0);
}

Mesh windmill(Rng& rng) {
  const Vec3 hub{0, 0.3F, 0.22F};
  const float start = rng.real(0.06F, 0.19F);
  Mesh mesh;
  add_crag(mesh, {{0, -0.35F, 0}, 0.5F}, srgb(0xD8B850), rng);
  mesh.add_cone({{0, -0.35F, 0}, 0.22F}, {{0, 0.26F, 0}, 0.13F}, 8, {srgb(0xC88868)});
  mesh.add_cone({{0, 0.26F, 0}, 0.17F}, {{0, 0.46F, 0}, 0}, 8, {srgb(0x606880)});
  add_rod(mesh, {0, -0.33F, 0.21F}, {0, -0.2F, 0.2F}, 0.04F, lamplight());
  for (std::int32_t sail = 0; sail < 4; ++sail) {
    const Vec3 out = on_dial(start + share_of(sail, 4)) * 0.6F;
    const Vec3 across = on_dial(start + share_of(sail + 1, 4)) * 0.14F;
    add_rod(mesh, hub, hub + out, 0.014F, {srgb(0x906040)});
    mesh.add_facet({hub + out * 0.25F, hub + out, hub + out + across, hub + out * 0.25F + across}, {},
                   whitewash());
  }
  return tilted(mesh, 0.12F, 0);
}

Mesh pyramids(Rng& rng) {
  const Paint stone{from_hue(rng.real(0.07F, 0.13F), 0.5F, 1)};
  Mesh one;
  one.add_cone({{}, 1}, {{0, 0.76F, 0}, 0.24F}, 4, stone);
  one.add_cone({{0, 0.84F, 0}, 0.2F}, {{0, 1.04F, 0}, 0}, 4, lamplight());
  one.add_cone({{0, -0.4F, 0}, 0}, {{0, -0.06F, 0}, 0.9F}, 4, {stone.colour * 0.5F});
  Mesh mesh;
  add_beam(mesh, {0, 0.35F, -0.6F}, {0, 1, -0.6F}, 0.08F, lamplight().colour);
  mesh.add(one, {{0, -0.25F, 0}, direction(0.25F), 0.62F});
  mesh.add(one, {{-0.7F, -0.05F, -0.4F}, direction(0.3F), 0.27F});
  mesh.add(one, {{0.68F, -0.45F, 0.4F}, direction(0.15F), 0.29F});
  return mesh;
}

Mesh balloons(Rng& rng) {
  Mesh mesh;
  for (const Vec3 place : {Vec3{0, 0.25F, 0.3F},
                           {-0.6F, 0, 0.18F},
                           {0.55F, -0.2F, 0.2F},
                           {0.75F, 0.45F, 0.1F},
                           {-0.35F, -0.5F, 0.09F}})
    mesh.add(balloon(rng.real(0, 1)), {.position = place, .scale = place.z});
  return mesh;
}

Mesh airship(Rng& rng) {
  const Paint trim{from_hue(rng.real(0, 1), 0.8F, 0.95F)};
  Mesh hull;
  hull.add_ball({}, {0.27F, 0.85F, 0.27F}, 18, {});
  Mesh ship =
      tilted(painted(hull,
                     [&](Vec3 point) {
                       return std::abs(std::abs(point.y) - 0.5F) < 0.09F ? trim.colour : whitewash().colour;
                     }),
             0, pi / 2);
  for (const float side : {-1.F, 1.F})
    ship.add_facet({{0.5F, 0, 0}, {0.72F, 0.32F * side, 0}, {0.92F, 0.34F * side, 0}, {0.84F, 0, 0}},
                   {0, 0, -1}, trim);
  ship.add_box({{-0.3F, -0.38F, -0.07F}, {0.15F, -0.25F, 0.07F}}, trim);
  for (const float along : {-0.23F, -0.13F, -0.03F, 0.07F})
    ship.add_ball({along, -0.32F, 0.07F}, {0.028F, 0.028F, 0.02F}, 3, lamplight());
  Mesh mesh;
  mesh.add(ship, {.heading = direction(rng.real(-0.5F, 0.5F))});
  return mesh;
}

Mesh big_wheel(Rng& rng) {
  constexpr std::int32_t cabins = 12;
  const Vec3 hub{0, 0.25F, 0};
  const float hue = rng.real(0, 1);
  Mesh fair;
  add_crag(fair, {{0, -0.5F, 0}, 0.38F}, srgb(0x70A860), rng);
  add_wheel(fair, hub, 0.58F, 0.016F, cabins);
  for (const float side : {-0.26F, 0.26F})
    add_rod(fair, hub + Vec3{0, 0, 0.05F}, {side, -0.5F, 0.1F}, 0.022F, whitewash());
  for (std::int32_t cabin = 0; cabin < cabins; ++cabin) {
    const float turns = share_of(cabin, cabins);
    fair.add_ball(hub + on_dial(turns) * 0.58F + Vec3{0, -0.04F, 0.04F}, {0.055F, 0.05F, 0.05F}, 4,
                  light(from_hue(hue + turns, 0.75F, 0.9F)));
  }
  Mesh mesh;
  mesh.add(fair, {.heading = direction(rng.real(-0.5F, 0.5F))});
  return mesh;
}

}  // namespace marbles::client::landmarks
