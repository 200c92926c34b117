#include "client/scene/dressing.h"

#include <algorithm>

#include "client/scene/channel_mesh.h"
#include "client/scene/island_mesh.h"
#include "common/kit/profile.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

/// Within its column's square metre, so that it stays in the island's own air.
void add_tree(Mesh& mesh, Vec3 foot, float height, Colour leaves) {
  constexpr std::int32_t tiers = 3;
  constexpr float widest = 0.49F;
  const float trunk = height * 0.2F;
  mesh.add_cone({foot, 0.09F}, {foot + world_up * trunk, 0.07F}, 6, srgb(0x7A5238));
  for (std::int32_t tier = 0; tier < tiers; ++tier) {
    const float share = static_cast<float>(tier) / tiers;
    const float radius = std::min(widest, height * 0.3F) * (1 - 0.7F * share);
    const float base = mix(trunk, height, share * 0.85F);
    const float tip = tier + 1 == tiers ? height : base + (height - trunk) * 0.42F;
    mesh.add_cone({foot + world_up * base, radius},
                  {foot + world_up * tip, tier + 1 == tiers ? 0 : radius * 0.3F}, 7,
                  leaves * (0.85F + 0.45F * share));
  }
}

void add_tuft(Mesh& mesh, Vec3 middle, Colour colour, Rng& rng) {
  for (std::int32_t blade = rng.between(2, 4); blade > 0; --blade) {
    const Vec3 foot = middle + Vec3{rng.real(-0.35F, 0.35F), 0, rng.real(-0.35F, 0.35F)};
    mesh.add_cone({foot, 0.06F}, {foot + world_up * rng.real(0.12F, 0.3F), 0}, 4, colour);
  }
}

}  // namespace

void add_gate(Mesh& mesh, const Station& station, const Palette& palette) {
  constexpr float post_side = 0.85F;
  constexpr float post_top = 1.95F;
  constexpr float banner_top = 1.88F;
  constexpr float banner_height = 0.28F;
  const Vec3 right = right_of(station);
  for (const float side : {-post_side, post_side}) {
    const Vec3 foot = station.position + right * side;
    mesh.add_cone({foot + world_up * wall_height, 0.09F}, {foot + world_up * (wall_height + 0.1F), 0.07F}, 12,
                  palette.shell, Finish::plastic);
    mesh.add_cone({foot + world_up * wall_height, 0.04F}, {foot + world_up * post_top, 0.04F}, 12,
                  srgb(0xF4F0FF), Finish::plastic);
  }
  for (const float face : {-1.F, 1.F}) {
    const auto corner = [&](float side, float drop) {
      return Vertex{station.position + right * side + world_up * (banner_top - drop),
                    forward_of(station) * face, palette.shell, marking(Finish::chequered, side, drop)};
    };
    mesh.add_polygon({corner(-post_side, 0), corner(post_side, 0), corner(post_side, banner_height),
                      corner(-post_side, banner_height)});
  }
}

void add_vegetation(Mesh& mesh, std::span<const Column> columns, Cell origin, const Palette& palette) {
  for (const Column& column : columns) {
    if (column.canopy == 0) continue;
    const Box block = box_of(column, origin);
    const Vec3 middle = at_height(from_above(mix(block.low, block.high, 0.5F)), block.high.y);
    Rng rng = Family("vegetation").rng(column.x, column.z);
    // Trees stand back from the track, or they would hide the next turn.
    if (rng.chance(20) && std::ranges::none_of(columns, [&](const Column& other) {
          return other.canopy == 0 && std::abs(other.x - column.x) <= 1 && std::abs(other.z - column.z) <= 1;
        })) {
      const float height = rng.real(0.4F, 0.9F) * static_cast<float>(column.canopy) * metres_per_level;
      add_tree(mesh, middle, height, mix(palette.foliage, palette.grass, rng.real(0, 0.35F)));
    } else if (rng.chance(22)) {
      add_tuft(mesh, middle, rng.chance(25) ? palette.trough : palette.grass * 0.7F, rng);
    }
  }
}

Mesh segment_mesh(const Segment& segment, const Palette& palette) {
  constexpr std::int64_t gate_offset_mm = 150;
  const Terrain& terrain = segment.terrain;
  Mesh mesh;
  add_channel(mesh, terrain.rail, palette);
  add_gate(mesh, station_at(terrain.rail, segment.start_mm() + gate_offset_mm), palette);
  add_island(mesh, segment.layout.island, terrain.origin, palette);
  add_vegetation(mesh, segment.layout.island, terrain.origin, palette);
  return mesh;
}

}  // namespace marbles::client
