#include "client/scene/island_mesh.h"

#include <array>
#include <map>
#include <utility>

#include "common/random/rng.h"

namespace marbles::client {
namespace {

constexpr float turf_depth = 0.22F;  // Metres.

struct Flank {
  std::int32_t x;
  std::int32_t z;
};

constexpr std::array<Flank, 4> flanks{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The part of a block's flank between two heights.
void add_wall(Mesh& mesh, const Box& block, Flank flank, float low, float high, Colour colour,
              Finish finish) {
  if (high <= low) return;
  const Vec3 centre = mix(block.low, block.high, 0.5F);
  const Vec2 out{static_cast<float>(flank.x) / 2, static_cast<float>(flank.z) / 2};
  const Vec2 left = from_above(centre) + out - right_of(out);
  const Vec2 right = from_above(centre) + out + right_of(out);
  mesh.add_facet({at_height(left, low), at_height(right, low), at_height(right, high), at_height(left, high)},
                 centre, {colour, finish});
}

void add_lid(Mesh& mesh, const Box& block, float y, Colour colour) {
  const auto [low, high] = block;
  mesh.add_facet({{low.x, y, low.z}, {high.x, y, low.z}, {high.x, y, high.z}, {low.x, y, high.z}},
                 mix(low, high, 0.5F), {colour});
}

}  // namespace

void add_island(Mesh& mesh, std::span<const Column> columns, Cell origin, const Palette& palette) {
  std::map<std::pair<std::int32_t, std::int32_t>, Box> blocks;
  for (const Column& column : columns) blocks[{column.x, column.z}] = box_of(column, origin);

  for (const auto& [spot, block] : blocks) {
    Rng rng = Family("island").rng(spot.first, spot.second);
    const Colour grass = palette.grass * rng.real(0.86F, 1.06F);
    const Colour rock = palette.rock * rng.real(0.8F, 1.1F);
    add_lid(mesh, block, block.high.y, grass);
    add_lid(mesh, block, block.low.y, rock);
    for (const Flank flank : flanks) {
      const auto neighbour = blocks.find({spot.first + flank.x, spot.second + flank.z});
      const bool shore = neighbour == blocks.end();
      const float rock_top = shore ? block.high.y - turf_depth : neighbour->second.low.y;
      add_wall(mesh, block, flank, block.low.y, rock_top, rock, Finish::strata);
      if (shore) add_wall(mesh, block, flank, rock_top, block.high.y, grass, Finish::matt);
    }
  }
}

}  // namespace marbles::client
