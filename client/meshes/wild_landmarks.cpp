#include <array>
#include <cmath>

#include "client/meshes/landmark_kinds.h"
#include "client/meshes/landmark_shapes.h"
#include "common/math/trig.h"

// Landmarks out of nature.

namespace marbles::client::landmarks {
namespace {

/// A cone in several storeys, so that it can fade or change colour on the way up.
void add_peak(Mesh& mesh, Mesh::Ring foot, Mesh::Ring top, Paint paint) {
  constexpr std::int32_t storeys = 4;
  constexpr std::int32_t sides = 7;
  const auto corner = [&](std::int32_t storey, std::int32_t side) {
    const float up = share_of(storey, storeys);
    const float radius = mix(foot.radius, top.radius, up * (1.3F - 0.3F * up));
    return mix(foot.centre, top.centre, up) +
           at_height(direction(2 * pi * share_of(side, sides)) * radius, 0);
  };
  for (std::int32_t storey = 0; storey < storeys; ++storey) {
    for (std::int32_t side = 0; side < sides; ++side) {
      mesh.add_facet({corner(storey, side), corner(storey, side + 1), corner(storey + 1, side + 1),
                      corner(storey + 1, side)},
                     foot.centre, paint);
    }
  }
}

/// The top half of a ball, closed below.
Mesh cap(Paint paint) {
  Mesh mesh = globe(12, paint);
  for (Vertex& vertex : mesh.vertices) vertex.position.y *= vertex.position.y < 0 ? 0.15F : 0.7F;
  return mesh;
}

Mesh one_jellyfish(Colour colour, Rng& rng) {
  constexpr std::int32_t joints = 10;
  Mesh mesh;
  add_glow(mesh, {0, 0, -1.1F}, {1.7F, 0.6F}, colour * 0.5F);
  for (const float across : {-0.75F, -0.45F, -0.15F, 0.15F, 0.45F, 0.75F}) {
    const float phase = rng.real(0, pi);
    const auto joint = [&](std::int32_t number) {
      const float down = share_of(number, joints);
      return Vec3{across * (1 - 0.4F * down) + 0.2F * down * std::sin(down * 8 + phase), -3 * down, 0};
    };
    for (std::int32_t number = 0; number < joints; ++number)
      add_rod(mesh, joint(number), joint(number + 1), 0.035F, light(colour * 0.6F));
  }
  mesh.add(painted(cap(light({})), [&](Vec3 point) { return colour * (0.9F - 0.75F * point.z); }), {});
  return misted(mesh, -1.2F, -3);
}

}  // namespace

Mesh crystal_spires(Rng& rng) {
  const float hue = rng.real(0.4F, 0.95F);
  Mesh mesh;
  add_glow(mesh, {0, 0, -0.6F}, {1, 0.6F}, from_hue(hue, 0.7F, 0.7F));
  add_crag(mesh, {{0, -0.4F, 0}, 0.42F}, srgb(0x8A7880), rng);
  for (const float lean : {-0.8F, 0.7F, -0.35F, 0.35F, 0.F}) {
    const float height = rng.real(0.8F, 1) * (1 - 0.7F * std::abs(lean));
    const Paint facet{from_hue(hue + 0.1F * lean, 0.55F, 1) * 2};
    Mesh spire;
    spire.add_cone({{}, 0.07F}, {world_up * height, 0.13F * height}, 5, facet);
    spire.add_cone({world_up * height, 0.13F * height}, {world_up * (height * 1.25F), 0}, 5, facet);
    mesh.add(tilted(spire, 0, lean), {.position = {-0.25F * lean, -0.42F, 0.2F * std::abs(lean)}});
  }
  return mesh;
}

Mesh volcano(Rng& rng) {
  const Colour lava{3, 0.5F, 0.05F};
  const Vec3 vent{0, 0.1F, 0};
  Mesh mesh;
  add_glow(mesh, vent - Vec3{0, 0, 0.9F}, {0.7F, 0.8F}, lava * 0.4F);
  add_peak(mesh, {{0, -0.8F, 0}, 0.85F}, {vent, 0.14F}, {srgb(0x907078)});
  mesh.add_ball(vent, {0.14F, 0.05F, 0.14F}, 4, light(lava));
  for (const float across : {-0.5F, 0.1F, 0.6F}) {
    Vec3 from = vent + Vec3{across * 0.14F, 0, 0.14F};
    for (const float down : {0.15F, 0.3F, 0.45F, 0.6F}) {
      const Vec3 to =
          vent + Vec3{across * (0.14F + 0.55F * down) + rng.real(-0.04F, 0.04F), -down, 0.16F + 0.7F * down};
      add_rod(mesh, from, to, 0.014F, light(lava));
      from = to;
    }
  }
  for (const float up : {0.16F, 0.28F, 0.42F, 0.58F}) {
    mesh.add(globe(5, {mix(Colour{1.5F, 0.4F, 0.1F}, Colour{0.4F, 0.36F, 0.4F}, up * 1.7F)}),
             {.position = vent + Vec3{up * up + rng.real(-0.05F, 0.05F), up, 0},
              .scale = 0.04F + 0.3F * up,
              .stretch = 0.7F});
  }
  return misted(mesh, -0.3F, -0.8F);
}

Mesh mountains(Rng& rng) {
  Mesh mesh;
  for (const Vec3 foot :
       {Vec3{0.1F, -0.7F, -0.4F}, {-0.45F, -0.7F, 0}, {0.48F, -0.7F, 0.1F}, {-0.05F, -0.7F, 0.45F}}) {
    const float height = rng.real(0.85F, 1) - foot.z * 0.8F;
    Mesh peak;
    add_peak(peak, {foot, 0.5F - 0.3F * std::min(foot.z, 0.F)}, {foot + world_up * height, 0}, {});
    mesh.add(painted(peak,
                     [&](Vec3 point) {
                       return point.y - foot.y > 0.7F * height ? Colour{1.8F, 1.8F, 2} : srgb(0x8890B0);
                     }),
             {});
  }
  return misted(mesh, -0.25F, -0.7F);
}

Mesh great_tree(Rng& rng) {
  const Paint bark{srgb(0x9A7050)};
  const float hue = rng.pick(std::array{0.3F, 0.08F, 0.92F});
  Mesh mesh;
  add_crag(mesh, {{0, -0.45F, 0}, 0.42F}, srgb(0x70A860), rng);
  add_peak(mesh, {{0, -0.45F, 0}, 0.16F}, {{0, 0.2F, 0}, 0.05F}, bark);
  for (std::int32_t bough = 0; bough < 9; ++bough) {
    const Vec3 out = on_dial(share_of(bough, 16));
    const Vec3 tip{out.x * 0.52F, 0.2F + out.y * 0.34F, rng.real(-0.15F, 0.15F)};
    add_rod(mesh, {0, -0.15F, 0}, tip, 0.025F, bark);
    const Paint leaves{from_hue(hue + rng.real(0, 0.05F), 0.55F, 1)};
    mesh.add(globe(5, leaves), {.position = tip, .scale = rng.real(0.2F, 0.28F), .stretch = 0.75F});
    mesh.add_ball(tip + Vec3{0.05F, -0.16F, 0.25F}, {0.018F, 0.018F, 0.018F}, 3, light({2, 1.6F, 0.5F}));
  }
  return mesh;
}

Mesh mushrooms(Rng& rng) {
  Mesh one;
  add_peak(one, {{0, -3, 0}, 0.32F}, {{}, 0.18F}, {srgb(0xF0E8D8)});
  one.add(cap({from_hue(rng.pick(std::array{0.F, 0.55F, 0.8F}), 0.8F, 1) * 1.5F}), {});
  for (std::int32_t spot = 0; spot < 9; ++spot) {
    const float up = spot % 2 == 0 ? 0.3F : 0.7F;
    const Vec3 place = at_height(direction(pi * share_of(spot, 8)) * std::sqrt(1 - up * up), up * 0.7F);
    one.add_ball(place * 0.96F, {0.11F, 0.09F, 0.11F}, 4, light({0.9F, 0.85F, 0.6F}));
  }
  one = misted(one, -1, -3);
  Mesh mesh;
  mesh.add(tilted(one, 0.1F, -0.3F), {.position = {0.62F, 0.05F, -0.3F}, .scale = 0.27F});
  mesh.add(tilted(one, 0.1F, 0.05F), {.position = {-0.05F, 0.35F, 0}, .scale = 0.43F});
  mesh.add(tilted(one, 0.1F, 0.3F), {.position = {-0.6F, -0.15F, 0.3F}, .scale = 0.22F});
  return mesh;
}

Mesh jellyfish(Rng& rng) {
  const float hue = rng.real(0.45F, 0.9F);
  Mesh mesh;
  for (const Vec3 place : {Vec3{-0.62F, -0.1F, 0.13F}, {0.6F, 0.05F, 0.17F}, {0, 0.4F, 0.3F}}) {
    const Mesh one = one_jellyfish(from_hue(hue + 0.15F * place.x, 0.6F, 1), rng);
    mesh.add(tilted(one, 0, rng.real(-0.3F, 0.3F)),
             {.position = {place.x, place.y, 4 * place.z - 0.85F}, .scale = place.z});
  }
  return mesh;
}

Mesh whale(Rng& rng) {
  const Paint skin{from_hue(rng.real(0.52F, 0.7F), 0.55F, 1)};
  Mesh one = tilted(globe(18, {}), 0, pi / 2);
  for (Vertex& vertex : one.vertices) {
    Vec3& point = vertex.position;
    vertex.colour = point.y < -0.3F ? Colour{1.8F, 1.8F, 1.8F} : skin.colour;
    const float tail = std::max(point.x + 0.3F, 0.F) / 1.3F;
    const float girth = 0.27F * (1 - 0.7F * tail);
    point = {point.x * 0.75F, point.y * girth + 0.22F * tail * tail * tail, point.z * girth};
  }
  Mesh fin;
  fin.add_ball({0.13F, 0, 0}, {0.16F, 0.055F, 0.03F}, 6, skin);
  for (const float roll : {1.5F, -0.1F}) one.add(tilted(fin, 0, roll), {.position = {0.71F, 0.2F, 0}});
  one.add(tilted(fin, 0, -0.9F), {.position = {-0.22F, -0.12F, 0.26F}});
  one.add_ball({-0.48F, -0.01F, 0.2F}, {0.018F, 0.018F, 0.018F}, 4, light({2, 2, 1.5F}));
  Mesh mesh;
  mesh.add(tilted(one, 0, rng.real(-0.25F, 0.1F)), {.position = {0, 0.15F, 0}, .scale = 0.95F});
  mesh.add(tilted(one, 0, -0.2F), {.position = {0.35F, -0.38F, 0.3F}, .scale = 0.36F});
  return mesh;
}

Mesh rainbow(Rng& rng) {
  constexpr std::int32_t stripes = 6;
  const Vec3 centre{0, -0.3F, -0.2F};
  Mesh mesh;
  for (std::int32_t stripe = 0; stripe < stripes; ++stripe) {
    const float outer = 0.8F - 0.04F * static_cast<float>(stripe);
    add_band(mesh, centre, {outer - 0.04F, 0.7F}, {outer, 0.7F},
             light(from_hue(0.85F * std::pow(share_of(stripe, stripes), 1.3F), 0.8F, 0.8F)), 0, 0.5F);
  }
  for (const float across : {-0.84F, -0.68F, -0.52F, 0.52F, 0.68F, 0.84F}) {
    mesh.add(globe(7, {{1.5F, 1.5F, 1.6F}}), {.position = {across, rng.real(-0.36F, -0.28F), 0},
                                              .scale = rng.real(0.11F, 0.16F),
                                              .stretch = 0.75F});
  }
  return mesh;
}

}  // namespace marbles::client::landmarks
