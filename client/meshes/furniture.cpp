#include "client/meshes/furniture.h"

#include <array>
#include <cmath>
#include <functional>
#include <map>

#include "common/math/trig.h"

namespace marbles::client {
namespace {

constexpr std::int32_t smooth_sides = 16;

enum class FanMount : std::uint8_t { floor, simple, standing };
enum class Legs : std::uint8_t { single, two, four };
enum class PillarUnit : std::uint8_t { bottom, middle, top, double_top };
enum class MarbleBand : std::uint8_t { none, ring, butterfly };

struct BannerShape {
  bool hanging = false;
  bool doubled = false;
  bool high = false;
};

Paint plastic(Colour colour) { return {colour, Finish::plastic}; }

void add_cloth(Mesh& mesh, float x, float top, float sag, Paint paint) {
  constexpr std::int32_t strips = 12;
  constexpr float half_width = 0.84F;
  constexpr float height = 0.28F;
  for (std::int32_t strip = 0; strip < strips; ++strip) {
    for (const float face : {-1.F, 1.F}) {
      const auto corner = [&](std::int32_t edge, float drop) {
        const float share = 2 * static_cast<float>(edge) / strips - 1;
        return Vertex{
            {x, top - drop - sag * (1 - share * share), share * half_width},
            {face, 0, 0},
            paint.colour,
            marking(paint.finish, share * half_width, paint.finish == Finish::chequered ? drop : 1)};
      };
      if (sag == 0) {
        mesh.add_polygon(
            {corner(strip, 0), corner(strip + 1, 0), corner(strip + 1, height), corner(strip, height)});
      } else if (strip % 2 == 0) {
        // A cloth that hangs is a row of pennants, between which a driver sees the track.
        mesh.add_polygon({corner(strip, 0), corner(strip + 2, 0), corner(strip + 1, 1.5F * height)});
      }
    }
  }
}

Mesh banner(BannerShape shape, const Palette& palette, Paint cloth) {
  constexpr float post = 0.85F;  // From the middle: on the walls' tops.
  const float height = shape.high ? 2 : 1;
  Mesh mesh;
  for (const float x : shape.doubled ? std::vector{-post, post} : std::vector{0.F}) {
    for (const float z : {-post, post}) {
      mesh.add_cone({{x, 0, z}, 0.055F}, {{x, height - 0.08F, z}, 0.055F}, smooth_sides,
                    plastic(palette.trim));
      mesh.add_cone({{x, 0, z}, 0.075F}, {{x, 0.1F, z}, 0.075F}, smooth_sides, plastic(palette.shell));
      mesh.add_cone({{x, height - 0.08F, z}, 0.075F}, {{x, height, z}, 0.04F}, smooth_sides,
                    plastic(palette.shell));
    }
    add_cloth(mesh, x, height - 0.1F, shape.hanging ? 0.14F : 0, cloth);
  }
  return mesh;
}

/// Blades in the level plane. `upright` turns them to face +X.
Mesh blades(std::int32_t count, float radius, float width, float thickness, bool upright,
            const Palette& palette) {
  Mesh blade;
  blade.add_box({{radius * 0.3F, -thickness / 4, -width / 2}, {radius, thickness / 4, width / 2}},
                plastic(palette.trough));
  Mesh mesh;
  mesh.add_cone({{0, -thickness / 2, 0}, radius * 0.36F}, {{0, thickness / 2, 0}, radius * 0.3F},
                smooth_sides, plastic(palette.trim));
  for (std::int32_t index = 0; index < count; ++index) {
    mesh.add(blade,
             {{}, right_of(direction(2 * pi * static_cast<float>(index) / static_cast<float>(count)))});
  }
  if (!upright) return mesh;
  for (Vertex& vertex : mesh.vertices) {
    for (Vec3* vector : {&vertex.position, &vertex.normal}) *vector = {vector->y, -vector->x, vector->z};
  }
  return mesh;
}

Furniture fan(FanMount mount, std::int32_t count, const Palette& palette) {
  const Paint shell = plastic(palette.shell);
  Furniture fan;
  if (mount == FanMount::simple) {
    fan.body.add_cone({{}, 0.3F}, {{0, 0.62F, 0}, 0.24F}, smooth_sides, shell);
    return {fan.body, blades(count, 0.676F, 0.36F, 0.4F, false, palette), {0, 0.8F, 0}};
  }
  if (mount == FanMount::standing) {
    for (const float edge : {-1.F, 0.76F}) {
      fan.body.add_box({{-0.4F, 0, edge}, {0.4F, 2, edge + 0.24F}}, shell);
      fan.body.add_box({{-0.39F, edge + 1, -0.9F}, {0.39F, edge + 1.24F, 0.9F}}, shell);
    }
    fan.body.add_box({{-0.36F, 0.1F, -0.08F}, {-0.1F, 1.9F, 0.08F}}, shell);
    return {fan.body, blades(count, 0.7F, 0.4F, 0.3F, true, palette), {0.04F, 1, 0}, {1, 0, 0}};
  }
  fan.body.add_box({{-0.95F, 0, -0.95F}, {0.95F, 0.62F, 0.95F}}, plastic(palette.shell * 0.35F));
  for (const float edge : {-1.F, 0.76F}) {
    fan.body.add_box({{-1, 0, edge}, {1, 1, edge + 0.24F}}, shell);
    fan.body.add_box({{edge, 0, -0.9F}, {edge + 0.24F, 0.99F, 0.9F}}, shell);
  }
  return {fan.body, blades(count, 0.7F, 0.4F, 0.3F, false, palette), {0, 0.77F, 0}};
}

/// A unit of a pillar, one metre high. A top's lips rise further, on both sides of the channel.
Mesh support(bool coloured, Legs legs, PillarUnit unit, const Palette& palette) {
  const Paint paint = plastic(coloured ? palette.trough : palette.pillar);
  const bool single = legs == Legs::single;
  const bool four = legs == Legs::four;
  const bool top = unit >= PillarUnit::top;
  const float radius = single ? 0.4F : 0.2F;
  Mesh mesh;
  for (const float x : four ? std::vector{-0.7F, 0.7F} : std::vector{0.F}) {
    for (const float z : single ? std::vector{0.F} : std::vector{-0.7F, 0.7F}) {
      mesh.add_cone({{x, 0, z}, radius}, {{x, top ? 0.85F : 1, z}, radius}, smooth_sides, paint);
      if (unit != PillarUnit::bottom) continue;
      mesh.add_cone({{x, 0, z}, radius * 1.5F}, {{x, 0.3F, z}, radius * 1.5F}, smooth_sides, paint);
      mesh.add_cone({{x, 0.3F, z}, radius * 1.5F}, {{x, 0.55F, z}, radius}, smooth_sides, paint);
    }
  }
  if (!top) return mesh;

  const float depth = four ? 1 : 0.6F;
  const auto add_saddle = [&](float from, float to) {
    mesh.add_box({{from, 0.8F, -1.19F}, {to, 1, 1.19F}}, paint);
    for (const float z : {-1.2F, 1.F}) mesh.add_box({{from, 0.8F, z}, {to, 1.4F, z + 0.2F}}, paint);
  };
  if (unit == PillarUnit::top) {
    add_saddle(-depth, depth);
    return mesh;
  }
  add_saddle(-depth, 0.4F - depth);
  add_saddle(depth - 0.4F, depth);
  for (const float z : single ? std::vector{0.F} : std::vector{-0.7F, 0.7F}) {
    mesh.add_box({{0.1F - depth, 0.78F, z - radius}, {depth - 0.1F, 0.95F, z + radius}}, paint);
  }
  return mesh;
}

Mesh tree(bool tall, bool large, const Palette& palette) {
  constexpr std::int32_t tiers = 3;
  const float radius = large ? 1 : 0.75F;
  const float trunk = (tall ? 2.F : 0.F) + radius * 0.6F;
  const float crown = radius * 3.22F;
  const Colour leaves = mix(palette.foliage, palette.grass, large ? 0 : 0.3F) * (tall ? 0.8F : 1);
  Mesh mesh;
  mesh.add_cone({{}, radius * 0.2F}, {{0, trunk, 0}, radius * 0.16F}, 6, {srgb(0x7A5238)});
  for (std::int32_t tier = 0; tier < tiers; ++tier) {
    const float share = static_cast<float>(tier) / tiers;
    const float base = trunk + crown * share * 0.85F;
    const float width = radius * (1 - 0.7F * share);
    const bool tip = tier + 1 == tiers;
    mesh.add_cone({{0, base, 0}, width},
                  {{0, tip ? trunk + crown : base + crown * 0.42F, 0}, tip ? 0 : width * 0.3F}, 8,
                  {leaves * (0.85F + 0.45F * share)});
  }
  return mesh;
}

/// An arch over one cell, standing on the walls.
Mesh tunnel(const Palette& palette) {
  constexpr std::int32_t steps = 12;
  Mesh mesh;
  for (std::int32_t step = 0; step < steps; ++step) {
    const auto corner = [&](std::int32_t at, float x, bool outer) {
      const Vec2 turn = direction(pi * static_cast<float>(at) / steps);
      const Vec3 normal{0, turn.z, turn.x};
      return Vertex{{x, turn.z * (outer ? 1.2F : 0.9F), turn.x * (outer ? 1 : 0.7F)},
                    outer ? normal : -normal,
                    outer ? palette.shell : palette.trough,
                    marking(Finish::plastic, 0, 1 + x, 1 - x)};
    };
    for (const bool outer : {false, true}) {
      mesh.add_polygon({corner(step, -1, outer), corner(step + 1, -1, outer), corner(step + 1, 1, outer),
                        corner(step, 1, outer)});
    }
    for (const float x : {-0.998F, 0.998F}) {
      mesh.add_facet({corner(step, x, false).position, corner(step + 1, x, false).position,
                      corner(step + 1, x, true).position, corner(step, x, true).position},
                     {}, plastic(palette.shell));
    }
  }
  return mesh;
}

Mesh marble(MarbleBand band, std::int32_t rings, const Palette& palette) {
  constexpr float radius = 0.4F;
  Mesh ball = sphere_mesh(rings);
  for (std::size_t first = 0; first < ball.vertices.size(); first += 4) {
    const Vec3 middle = mix(ball.vertices[first].position, ball.vertices[first + 2].position, 0.5F);
    const bool banded =
        band != MarbleBand::none &&
        std::abs(middle.y) < (band == MarbleBand::butterfly ? 0.75F * std::abs(middle.x) : 0.35F);
    for (Vertex& vertex : std::span(ball.vertices).subspan(first, 4)) {
      vertex.colour = banded ? palette.shell : palette.trim;
      vertex.marking = marking(Finish::plastic);
    }
  }
  Mesh mesh;
  mesh.add(ball, {.position = {0, radius, 0}, .scale = radius});
  return mesh;
}

using Catalogue = std::map<std::string, std::function<Furniture(const Palette&)>, std::less<>>;

/// One of an option's values, and what it adds to a name.
template <typename Value>
struct NamePart {
  const char* text;
  Value value;
};

std::vector<NamePart<bool>> flag(const char* text) { return {{"", false}, {text, true}}; }

/// Adds every combination of the options. `make` takes a value of each, and then the palette.
template <typename Make>
void add_kinds(Catalogue& catalogue, const std::string& name, Make make) {
  catalogue[name] = [make](const Palette& palette) { return Furniture{make(palette)}; };
}

template <typename Make, typename Value, typename... Rest>
void add_kinds(Catalogue& catalogue, const std::string& name, Make make,
               const std::vector<NamePart<Value>>& option, const Rest&... rest) {
  for (const NamePart<Value>& part : option)
    add_kinds(catalogue, name + part.text, std::bind_front(make, part.value), rest...);
}

Catalogue list_furniture() {
  using Count = std::vector<NamePart<std::int32_t>>;
  const auto plain_banner = [](bool hanging, bool doubled, bool high, const Palette& palette) {
    return banner({hanging, doubled, high}, palette, {palette.trough});
  };
  const std::vector<NamePart<FanMount>> mounts{
      {"", FanMount::floor}, {"-simple", FanMount::simple}, {"-standing", FanMount::standing}};
  const std::vector<NamePart<MarbleBand>> bands{
      {"", MarbleBand::none}, {"-center", MarbleBand::ring}, {"-center-butterfly", MarbleBand::butterfly}};
  const std::vector<NamePart<Legs>> legs{
      {"-single", Legs::single}, {"-two", Legs::two}, {"-four", Legs::four}};
  const std::vector<NamePart<PillarUnit>> units{{"-bottom", PillarUnit::bottom},
                                                {"-middle", PillarUnit::middle},
                                                {"-top", PillarUnit::top},
                                                {"-top-double", PillarUnit::double_top}};
  Catalogue catalogue;
  add_kinds(catalogue, "tunnel", tunnel);
  add_kinds(catalogue, "banner", plain_banner, flag("-hanging"), flag("-double"), flag("-high"));
  add_kinds(catalogue, "fan", fan, mounts, Count{{"-two", 2}, {"-four", 4}});
  add_kinds(catalogue, "marble", marble, bands, Count{{"-low", 10}, {"-high", 16}});
  add_kinds(catalogue, "support", support, flag("-color"), legs, units);
  add_kinds(catalogue, "tree", tree, flag("-tall"), flag("-large"));
  return catalogue;
}

const Catalogue& all_furniture() {
  static const Catalogue catalogue = list_furniture();
  return catalogue;
}

}  // namespace

std::vector<std::string> furniture_names() {
  std::vector<std::string> names;
  for (const auto& kind : all_furniture()) names.push_back(kind.first);
  return names;
}

Mesh Furniture::whole() const {
  Mesh mesh = body;
  mesh.add(rotor, {hub});
  return mesh;
}

Furniture furniture_named(std::string_view name, const Palette& palette) {
  return all_furniture().at(std::string(name))(palette);
}

Mesh goal_gate(const Palette& palette) { return banner({.high = true}, palette, {{}, Finish::chequered}); }

}  // namespace marbles::client
