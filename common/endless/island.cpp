#include "common/endless/island.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace marbles {
namespace {

static_assert(metres_per_cell == 2, "a cell holds two columns each way");

using Spot = std::pair<std::int32_t, std::int32_t>;

constexpr std::int32_t thinnest = 2;  // Levels.

/// The cell that holds the metre starting at `metre`.
std::int32_t cell_of(std::int32_t metre) { return (metre + 1) >> 1; }

/// An island's outline is the union of a disc near each cell of its run, in metres from the first.
struct Disc {
  Vec2 centre;
  float radius = 0;
};

std::vector<Disc> draw_outline(std::span<const Cell> run, const IslandTuning& tuning, Rng& rng) {
  std::vector<Disc> discs;
  for (std::size_t index = 0; index < run.size(); ++index) {
    const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(run.size());
    const float extra = (tuning.farthest_shore - tuning.nearest_shore) * 4 * share * (1 - share);
    const float growth = rng.real(0.1F, 0.7F) * extra;
    const float drift = std::min(growth, extra - growth);
    const float drift_x = rng.real(-drift, drift);
    const float drift_z = rng.real(-drift, drift);
    discs.push_back({from_above(metres_from(run.front(), run[index])) + Vec2{drift_x, drift_z},
                     tuning.nearest_shore + growth});
  }
  return discs;
}

/// Metres from the shore; negative at sea.
float inland(std::span<const Disc> outline, Vec2 point) {
  float most = -1;
  for (const Disc& disc : outline) most = std::max(most, disc.radius - length(point - disc.centre));
  return most;
}

/// How many of `wanted` levels under `top` are free.
std::int32_t free_depth(const Occupancy& occupancy, Spot spot, std::int32_t top, std::int32_t wanted) {
  while (wanted > 0 && !occupancy.is_free({cell_of(spot.first), cell_of(spot.second), top - wanted, top}))
    --wanted;
  return wanted;
}

/// That of the nearest cell of the run, and the lower on a tie.
std::int32_t terrace_at(std::span<const Cell> run, Spot spot) {
  return std::ranges::min(
             run, {},
             [&](Cell cell) {
               return Spot{std::abs(cell.x - cell_of(spot.first)) + std::abs(cell.z - cell_of(spot.second)),
                           cell.level};
             })
      .level;
}

/// A column with open air on exactly one side may slope down towards it. One such keeps the air below it.
void shape_shore(std::vector<Column>& columns, const Occupancy& occupancy, const IslandTuning& tuning,
                 Rng& rng) {
  std::vector<Column*> spouts;
  const auto spot_of = [](const Column& column) { return Spot{column.x, column.z}; };
  std::ranges::sort(columns, {}, spot_of);
  for (Column& column : columns) {
    std::vector<Vec2> open;
    for (const auto& [x, z] : std::array<Spot, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}) {
      if (!std::ranges::binary_search(columns, Spot{column.x + x, column.z + z}, {}, spot_of))
        open.push_back({static_cast<float>(x), static_cast<float>(z)});
    }
    if (open.size() != 1 || column.canopy == 0) continue;
    if (column.top - column.bottom > thinnest && rng.chance(70)) {
      column.downhill = open.front();
    } else if (free_depth(occupancy, spot_of(column), column.bottom, tuning.chute) == tuning.chute) {
      spouts.push_back(&column);
    }
  }
  if (!spouts.empty()) rng.pick(spouts)->chute = tuning.chute;
}

}  // namespace

std::vector<Column> shape_island(std::span<const Cell> run, const Occupancy& occupancy,
                                 const IslandTuning& tuning, Rng rng) {
  const std::vector<Disc> outline = draw_outline(run, tuning, rng);
  const Cell first = run.front();

  // Growing outwards from the run leaves out any rock that other track would cut off.
  std::vector<Spot> frontier;
  for (const Cell cell : run) frontier.emplace_back(2 * cell.x, 2 * cell.z);
  std::set<Spot> seen(frontier.begin(), frontier.end());
  std::vector<Column> columns;
  for (std::size_t next = 0; next < frontier.size(); ++next) {
    const auto [x, z] = frontier[next];
    const float shore = inland(
        outline, {static_cast<float>(x - 2 * first.x) + 0.5F, static_cast<float>(z - 2 * first.z) + 0.5F});
    if (shore < 0) continue;
    const float metres = shore * tuning.taper * rng.real(0.75F, 1.25F);
    const std::int32_t wanted = thinnest + 1 + static_cast<std::int32_t>(metres / metres_per_level);
    const std::int32_t top = terrace_at(run, {x, z});
    const std::int32_t depth = free_depth(occupancy, {x, z}, top, wanted);
    if (depth < thinnest) continue;
    const bool open_sky = occupancy.is_free({cell_of(x), cell_of(z), top, top + tuning.canopy});
    columns.push_back({x, z, top - depth, top, open_sky ? tuning.canopy : 0});
    for (const Spot& neighbour : std::array<Spot, 4>{{{x + 1, z}, {x - 1, z}, {x, z + 1}, {x, z - 1}}}) {
      if (seen.insert(neighbour).second) frontier.push_back(neighbour);
    }
  }
  shape_shore(columns, occupancy, tuning, rng);
  return columns;
}

std::vector<Claim> claims_of(std::span<const Column> columns) {
  std::map<Spot, Claim> by_cell;
  for (const Column& column : columns) {
    const Claim own{cell_of(column.x), cell_of(column.z), column.bottom - column.chute,
                    column.top + column.canopy};
    Claim& claim = by_cell.try_emplace({own.x, own.z}, own).first->second;
    claim.low = std::min(claim.low, own.low);
    claim.high = std::max(claim.high, own.high);
  }
  std::vector<Claim> claims;
  claims.reserve(by_cell.size());
  for (const auto& [cell, claim] : by_cell) claims.push_back(claim);
  return claims;
}

Block block_of(const Column& column, Cell origin) {
  const Vec3 low{static_cast<float>(column.x - 2 * origin.x),
                 static_cast<float>(column.bottom - origin.level) * metres_per_level,
                 static_cast<float>(column.z - 2 * origin.z)};
  return {{low, low + Vec3{1, static_cast<float>(column.top - column.bottom) * metres_per_level, 1}},
          column.downhill};
}

}  // namespace marbles
