#include "client/meshes/flora.h"

#include <array>

#include "common/math/trig.h"

namespace marbles::client {
namespace {

Paint wood() { return {srgb(0x7A5238)}; }
Paint snow() { return {srgb(0xE4ECFA)}; }

/// A hue of its own, so that no two trees are the same green.
Colour varied(Colour colour, Rng& rng) {
  const float red = rng.real(0.6F, 1.7F);
  const float blue = rng.real(0.6F, 1.2F);
  return Colour{colour.x * red, colour.y, colour.z * blue} * rng.real(0.8F, 1.2F);
}

void add_spike(Mesh& mesh, Vec3 foot, float radius, float height, std::int32_t sides, Paint paint) {
  mesh.add_cone({foot, radius}, {foot + world_up * height, 0}, sides, paint);
}

void add_post(Mesh& mesh, Vec3 foot, float radius, float height, Paint paint) {
  mesh.add_cone({foot, radius}, {foot + world_up * height, radius * 0.8F}, 6, paint);
}

Mesh pine(float radius, float height, Colour leaves, bool snowy) {
  Mesh mesh;
  add_post(mesh, {}, radius * 0.2F, height * 0.2F, wood());
  for (const float tier : {0.F, 1.F, 2.F}) {
    const Vec3 base{0, height * (0.14F + 0.23F * tier), 0};
    const float width = radius * (1 - 0.24F * tier);
    add_spike(mesh, base, width, height * 0.4F, 7, {leaves * (0.8F + 0.2F * tier)});
    if (snowy) add_spike(mesh, base + world_up * (height * 0.1F), width * 0.8F, height * 0.31F, 7, snow());
  }
  return mesh;
}

Mesh round_tree(float radius, float height, Colour leaves) {
  Mesh mesh;
  add_post(mesh, {}, radius * 0.17F, height - radius, wood());
  mesh.add_ball({0, height - radius, 0}, Vec3{0.9F, 1, 0.9F} * radius, 4, {leaves});
  mesh.add_ball({radius * 0.45F, height - radius * 1.6F, 0}, Vec3{0.55F, 0.5F, 0.55F} * radius, 3,
                {leaves * 0.75F});
  return mesh;
}

Mesh boulder(float radius, Colour colour, Rng& rng) {
  Mesh mesh;
  mesh.add_ball({0, radius * 0.3F, 0}, Vec3{1, rng.real(0.8F, 1.5F), 0.8F} * radius, 3, {colour});
  return mesh;
}

Mesh cactus(float height, Colour colour) {
  Mesh mesh;
  add_post(mesh, {}, 0.14F, height, {colour});
  for (const float side : {-1.F, 1.F}) {
    const float elbow = height * (0.45F + 0.1F * side);
    mesh.add_box({{side * 0.19F - 0.16F, elbow, -0.06F}, {side * 0.19F + 0.16F, elbow + 0.12F, 0.06F}},
                 {colour});
    add_post(mesh, {side * 0.3F, elbow + 0.05F, 0}, 0.085F, height * 0.3F, {colour});
  }
  return mesh;
}

Mesh crystals(float radius, float height, Paint paint, Rng& rng) {
  Mesh mesh;
  for (const float share : {1.F, 0.6F, 0.4F}) {
    const Vec3 foot = at_height(direction(rng.real(-pi, pi)) * (radius * (1 - share)), 0);
    const Vec3 neck = foot + world_up * (height * share * 0.72F);
    const Paint own{paint.colour * (1.25F - share / 2), paint.finish};
    mesh.add_cone({foot, radius * 0.25F}, {neck, radius * 0.4F}, 5, own);
    add_spike(mesh, neck, radius * 0.4F, height * share * 0.28F, 5, own);
  }
  return mesh;
}

Mesh lighthouse(const IslandLook& look) {
  Mesh mesh;
  for (const float band : {0.F, 1.F, 2.F, 3.F}) {
    mesh.add_cone({{0, band * 0.5F, 0}, 0.62F - band * 0.06F},
                  {{0, band * 0.5F + 0.5F, 0}, 0.56F - band * 0.06F}, 12,
                  {band == 0 || band == 2 ? look.palette.trim : srgb(0xD62E4C), Finish::plastic});
  }
  add_post(mesh, {0, 2, 0}, 0.55F, 0.08F, {look.palette.pillar});
  add_post(mesh, {0, 2.08F, 0}, 0.3F, 0.42F, {srgb(0xFFD070), Finish::glow});
  add_spike(mesh, {0, 2.5F, 0}, 0.46F, 0.42F, 6, {look.palette.pillar});
  return mesh;
}

Mesh cottage(const IslandLook& look) {
  Mesh mesh;
  mesh.add_box({{-0.62F, 0, -0.62F}, {0.62F, 1.15F, 0.62F}}, {srgb(0xE8D8B8)});
  for (const Vec2 out : {Vec2{0.2F, 0.63F}, Vec2{0.63F, 0.2F}})
    mesh.add_box({{-out.x, 0.45F, -out.z}, {out.x, 0.85F, out.z}}, {srgb(0xFFC050), Finish::glow});
  add_spike(mesh, {0, 1.1F, 0}, 0.98F, 1.2F, 8, {srgb(0xC04438)});
  add_post(mesh, {0.4F, 1.4F, 0.1F}, 0.12F, 0.75F, {look.palette.rock});
  return mesh;
}

Mesh obelisk(const IslandLook& look) {
  Mesh mesh;
  mesh.add_cone({{}, 0.95F}, {{0, 0.3F, 0}, 0.85F}, 4, {look.palette.rock});
  mesh.add_cone({{0, 0.3F, 0}, 0.5F}, {{0, 2.5F, 0}, 0.3F}, 4, {look.palette.grass, Finish::strata});
  add_spike(mesh, {0, 2.5F, 0}, 0.3F, 0.45F, 4, {srgb(0xFFC53D), Finish::glow});
  return mesh;
}

Mesh snowman() {
  Mesh mesh;
  for (const auto& [height, radius] : {std::pair{0.55F, 0.68F}, {1.42F, 0.5F}, {2.08F, 0.35F}})
    mesh.add_ball({0, height, 0}, Vec3{1, 1, 1} * radius, 6, snow());
  add_post(mesh, {0, 1.76F, 0}, 0.4F, 0.13F, {srgb(0xD62E4C)});
  add_post(mesh, {0, 2.34F, 0}, 0.4F, 0.05F, {srgb(0x202030)});
  add_post(mesh, {0, 2.39F, 0}, 0.26F, 0.4F, {srgb(0x202030)});
  mesh.add_ball({0.4F, 2.08F, 0}, {0.18F, 0.05F, 0.05F}, 3, {srgb(0xFA8E28)});
  for (const float z : {-0.12F, 0.12F})
    mesh.add_ball({0.3F, 2.2F, z}, {0.04F, 0.04F, 0.04F}, 3, {srgb(0x202030)});
  return mesh;
}

Mesh volcano(const IslandLook& look) {
  Mesh mesh;
  mesh.add_cone({{}, 0.98F}, {{0, 0.7F, 0}, 0.62F}, 7, {look.palette.rock, Finish::strata});
  mesh.add_cone({{0, 0.7F, 0}, 0.62F}, {{0, 1.7F, 0}, 0.36F}, 7, {look.stain, Finish::strata});
  mesh.add_ball({0, 1.68F, 0}, {0.33F, 0.3F, 0.33F}, 4, {look.liquid.colour, Finish::glow});
  return mesh;
}

}  // namespace

Mesh tall_plant(const IslandLook& look, Rng& rng) {
  const Colour leaves = varied(look.palette.foliage, rng);
  const float radius = rng.real(0.38F, 0.5F);
  const float height = rng.real(1.3F, 2.5F);
  const bool usual = rng.chance(70);
  switch (look.biome) {
    case Biome::forest:
      return usual ? pine(radius, height, leaves, false)
                   : round_tree(radius, height * 0.7F, varied(srgb(0xC08828), rng));
    case Biome::meadow:
      return round_tree(radius, height * 0.7F, usual ? leaves : varied(look.palette.grass, rng));
    case Biome::rocky:
      return usual ? boulder(radius, look.palette.rock * height * 0.7F, rng)
                   : pine(radius, height, leaves, false);
    case Biome::barren:
      return usual ? cactus(height * 0.6F, leaves) : boulder(radius, look.palette.rock, rng);
    case Biome::abstract:
      return crystals(radius, height * 0.7F, {usual ? leaves : look.liquid.colour, Finish::glow}, rng);
    case Biome::snow:
      return usual ? pine(radius, height, leaves, true)
                   : crystals(radius, height / 2, {look.liquid.colour, Finish::plastic}, rng);
    case Biome::lava:
      return crystals(radius, height * 0.6F,
                      usual ? Paint{look.palette.rock * 0.6F, Finish::plastic} : Paint{leaves, Finish::glow},
                      rng);
  }
  return {};
}

Mesh ground_cover(const IslandLook& look, Rng& rng) {
  constexpr std::array<std::uint32_t, 4> petals{0xFFFFFF, 0xFFD23C, 0xF05878, 0x8C78F8};
  const bool grassy = look.biome == Biome::forest || look.biome == Biome::meadow;
  const bool glows = look.biome == Biome::lava || look.biome == Biome::abstract;
  const Colour petal = srgb(rng.pick(petals));
  Mesh mesh;
  for (std::int32_t count = rng.between(2, 3); count > 0; --count) {
    const Vec3 foot{rng.real(-0.35F, 0.35F), 0, rng.real(-0.35F, 0.35F)};
    const float size = rng.real(0.05F, 0.11F);
    if (!grassy) {
      add_spike(mesh, foot, size * 1.2F, size, 5,
                glows ? Paint{look.liquid.colour, Finish::glow} : Paint{look.palette.rock});
      continue;
    }
    add_spike(mesh, foot, 0.045F, size * 2.6F, 3, {look.palette.grass * 0.7F});
    if (rng.chance(look.biome == Biome::meadow ? 70 : 15))
      mesh.add_ball(foot + world_up * (size * 2.5F), {0.06F, 0.04F, 0.06F}, 2, {petal});
  }
  return mesh;
}

Mesh landmark(const IslandLook& look, Rng& rng) {
  switch (look.biome) {
    case Biome::forest:
      return round_tree(1, 2.95F, varied(srgb(0xD05428), rng));
    case Biome::meadow:
      return cottage(look);
    case Biome::rocky:
      return lighthouse(look);
    case Biome::barren:
      return obelisk(look);
    case Biome::abstract:
      return crystals(0.98F, 2.95F, {look.palette.foliage, Finish::glow}, rng);
    case Biome::snow:
      return snowman();
    case Biome::lava:
      return volcano(look);
  }
  return {};
}

}  // namespace marbles::client
