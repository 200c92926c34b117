#include <cmath>

#include "client/meshes/landmark_kinds.h"
#include "client/meshes/landmark_shapes.h"
#include "common/math/trig.h"

// Landmarks out of astronomy.

namespace marbles::client::landmarks {
namespace {

Mesh banded_globe(Rng& rng) {
  const float hue = rng.real(0, 1);
  const float bands = rng.real(7, 12);
  return painted(globe(26, {}), [&](Vec3 point) {
    const float wave = std::sin(point.y * bands + 0.5F * std::sin(point.x * 4)) * std::cos(point.y * 3);
    return mix(from_hue(hue, 0.6F, 0.75F), from_hue(hue + 0.08F, 0.2F, 1), 0.5F + 0.5F * wave);
  });
}

/// A flat thing that faces the viewer, laid nearly on its back.
Mesh reclined(const Mesh& mesh, float opening, float roll) { return tilted(mesh, opening - pi / 2, roll); }

}  // namespace

Mesh ringed_planet(Rng& rng) {
  const float roll = rng.real(-0.5F, 0.5F);
  Mesh mesh;
  mesh.add(tilted(banded_globe(rng), 0.3F, roll), {.scale = 0.48F});
  Mesh rings;
  for (const float inner : {0.62F, 0.75F, 0.88F})
    add_band(rings, {}, {inner, 0.85F}, {inner + 0.11F, rng.real(0.3F, 0.7F)}, {srgb(0xF0E0C8)});
  mesh.add(reclined(rings, 0.3F, roll), {});
  return mesh;
}

Mesh giant_with_moons(Rng& rng) {
  Mesh mesh;
  add_band(mesh, {0, 0, -0.1F}, {0.66F, 0.35F}, {0.8F, 0}, light({0.2F, 0.3F, 0.4F}));
  const float roll = rng.real(-0.6F, 0.6F);
  mesh.add(tilted(banded_globe(rng), 0.15F, roll), {.scale = 0.68F});
  for (const float across : {-0.85F, 0.45F, 0.88F}) {
    mesh.add(globe(8, {srgb(0xE0E0E8)}),
             {.position = {across, across * roll - 0.1F, 0.75F}, .scale = rng.real(0.04F, 0.1F)});
  }
  return mesh;
}

Mesh cratered_moon(Rng& rng) {
  const Colour dust = from_hue(rng.real(0, 1), 0.12F, 1);
  Mesh moon = globe(22, {dust});
  for (std::int32_t number = 0; number < 16; ++number) {
    Mesh crater;
    const float radius = rng.real(0.06F, 0.17F);
    const Vec3 centre{0, 0, 1.002F + 0.001F * static_cast<float>(number)};
    add_band(crater, centre, {0}, {radius}, {dust * 0.5F});
    for (Vertex& vertex : crater.vertices) vertex.normal = {0, 0, 1};
    // The golden angle spreads them evenly.
    moon.add(tilted(crater, 0.3F * std::sqrt(static_cast<float>(number) + 0.5F),
                    2.4F * static_cast<float>(number)),
             {});
  }
  Mesh mesh;
  add_band(mesh, {0, 0, -0.1F}, {0.6F, 0.3F}, {0.85F, 0}, light(dust * 0.3F));
  mesh.add(moon, {.scale = 0.62F});
  return mesh;
}

Mesh eclipse(Rng& rng) {
  const Colour fire = from_hue(rng.real(0.03F, 0.14F), 0.55F, 1);
  Mesh mesh;
  for (std::int32_t ray = 0; ray < 18; ++ray) {
    const Vec3 depth{0, 0, -0.5F + 0.01F * static_cast<float>(ray)};
    add_beam(mesh, depth, depth + on_dial(share_of(ray, 18)) * rng.real(0.7F, 1), 0.12F, fire);
  }
  add_band(mesh, {0, 0, -0.2F}, {0.4F}, {0.46F, 0.45F}, light(fire * 2));
  add_band(mesh, {0, 0, -0.2F}, {0.46F, 0.45F}, {0.75F, 0}, light(fire * 2));
  add_band(mesh, {}, {0}, {0.41F}, {});
  add_glow(mesh, on_dial(rng.real(0, 0.5F)) * 0.42F + Vec3{0, 0, 0.1F}, {0.22F}, {4, 4, 4});
  return mesh;
}

Mesh galaxy(Rng& rng) {
  constexpr std::int32_t puffs = 72;
  const float hue = rng.real(0.5F, 0.9F);
  Mesh disc;
  add_glow(disc, {0, 0, -0.1F}, {1, 0.6F}, from_hue(hue, 0.6F, 0.7F));
  for (std::int32_t puff = 0; puff < puffs; ++puff) {
    const float along = 1 - share_of(puff, puffs);
    const Vec3 place = on_dial(along * 1.2F + share_of(puff % 2, 2)) * (0.1F + 0.72F * along);
    add_band(disc, place + Vec3{0, 0, 0.2F - 0.25F * along}, {0, 0.75F - 0.4F * along},
             {rng.real(0.09F, 0.17F), 0}, light(from_hue(hue + rng.real(0, 0.1F), 0.25F + 0.3F * along, 1)));
  }
  add_glow(disc, {0, 0, 0.22F}, {0.36F}, {3, 2.4F, 1.6F});
  return reclined(disc, 0.75F, rng.real(-0.6F, 0.6F));
}

Mesh comet(Rng& rng) {
  const Vec3 head{-0.72F, 0, 0};
  Mesh mesh;
  add_beam(mesh, head - Vec3{0, 0, 0.2F}, {0.9F, 0.3F, -0.2F}, 0.26F, {1, 0.7F, 0.4F});
  add_beam(mesh, head - Vec3{0, 0, 0.1F}, {0.98F, -0.05F, -0.1F}, 0.14F,
           from_hue(rng.real(0.4F, 0.6F), 0.5F, 1));
  add_glow(mesh, head, {0.24F}, {2, 3, 3});
  add_band(mesh, head + Vec3{0, 0, 0.1F}, {0}, {0.04F}, light({4, 4, 4}));
  const float slope = rng.real(0.2F, 0.6F);
  return tilted(mesh, 0, rng.chance(50) ? slope : pi - slope);
}

Mesh black_hole(Rng& rng) {
  const Colour fire = from_hue(rng.chance(60) ? 0.07F : 0.58F, 0.7F, 1);
  const float roll = rng.real(-0.4F, 0.4F);
  Mesh mesh;
  add_band(mesh, {}, {0}, {0.3F}, {});
  add_band(mesh, {}, {0.3F}, {0.33F}, light(fire * 4));
  add_band(mesh, {}, {0.33F, 0.8F}, {0.52F, 0}, light(fire));
  // Its far half is hidden by the light that bends over the hole.
  Mesh disc;
  add_band(disc, {}, {0.42F}, {0.55F}, light(fire * 3));
  add_band(disc, {}, {0.55F}, {1, 0}, light(fire * 1.5F));
  Mesh all = reclined(disc, 0.2F, roll);
  all.add(mesh, {});
  return all;
}

Mesh asteroids(Rng& rng) {
  const Colour rock = from_hue(rng.real(0.02F, 0.12F), 0.3F, 0.9F);
  Mesh mesh;
  for (std::int32_t number = 0; number < 44; ++number) {
    const float along = rng.real(-0.85F, 0.85F);
    const float size = number < 4 ? rng.real(0.12F, 0.2F) * (1 - along * along / 2) : rng.real(0.015F, 0.06F);
    const Vec3 place{along, rng.real(-0.2F, 0.2F), rng.real(-0.5F, 0.5F)};
    const float roll = rng.real(0, pi);
    mesh.add(tilted(globe(number < 4 ? 4 : 3, {rock}), 1, roll),
             {.position = place, .scale = size, .stretch = 0.75F});
  }
  return tilted(mesh, 0, rng.real(-0.5F, 0.5F));
}

}  // namespace marbles::client::landmarks
