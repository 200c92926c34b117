#include "common/loop/decor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "common/loop/solids.h"
#include "common/math/trig.h"

namespace marbles {
namespace {

struct Band {
  std::int32_t reach;  ///< The farthest distance in it.
  std::int32_t per_mille;
  std::span<const std::string_view> props;
};

constexpr std::array<std::string_view, 12> toys{"tree",
                                                "tree",
                                                "tree",
                                                "tree",
                                                "tree",
                                                "tree",
                                                "marble-low",
                                                "marble-high",
                                                "marble-center-low",
                                                "marble-center-high",
                                                "marble-center-butterfly-low",
                                                "marble-center-butterfly-high"};
constexpr std::array<std::string_view, 4> copse{"tree", "tree", "tree-large", "tree-tall"};
constexpr std::array<std::string_view, 4> forest{"tree", "tree-large", "tree-tall", "tree-tall-large"};

/// Next to the track nothing stands at all. The last band is the ambient one.
constexpr std::array<Band, 5> bands{
    {{1, 0, {}}, {3, 45, toys}, {6, 110, copse}, {9, 170, forest}, {Clearings::horizon, 150, forest}}};

std::int32_t per_mille_at(const Band& band, std::int32_t distance) {
  if (&band != &bands.back()) return band.per_mille;
  return band.per_mille * (band.reach - distance) / (band.reach - bands[bands.size() - 2].reach);
}

std::vector<Claim> ground_plan(const Loop& loop) {
  std::vector<Claim> cells;
  for (const Part& part : loop.parts) {
    const std::vector<Claim> own =
        part.solid ? solid_claims(part.placement, 1) : claims_of(part.placement, 1);
    cells.insert(cells.end(), own.begin(), own.end());
  }
  for (const Prop& prop : loop.fittings)
    cells.push_back({cell_holding(prop.position.x), cell_holding(prop.position.z)});
  return cells;
}

}  // namespace

Clearings::Clearings(const Loop& loop) {
  const std::vector<Claim> cells = ground_plan(loop);
  const auto [west, east] = std::ranges::minmax(cells, {}, &Claim::x);
  const auto [north, south] = std::ranges::minmax(cells, {}, &Claim::z);
  region_ = {west.x - horizon, north.z - horizon, east.x + horizon + 1, south.z + horizon + 1};
  distances_.assign(index_of(region_.x, region_.end_z), horizon);
  for (const Claim& cell : cells) distances_[index_of(cell.x, cell.z)] = 0;

  // One sweep carries distances forwards, and the same sweep over the turned grid carries them back.
  for (int sweep = 0; sweep < 2; ++sweep) {
    spread();
    std::ranges::reverse(distances_);
  }
}

void Clearings::spread() {
  // The border is at the horizon, so running off the end of a row into the next does no harm.
  const auto row = static_cast<std::size_t>(region_.end_x - region_.x);
  for (std::size_t cell = row + 1; cell < distances_.size(); ++cell) {
    const std::int32_t nearest = std::min({distances_[cell - 1], distances_[cell - row - 1],
                                           distances_[cell - row], distances_[cell - row + 1]});
    distances_[cell] = std::min(distances_[cell], nearest + 1);
  }
}

std::size_t Clearings::index_of(std::int32_t x, std::int32_t z) const {
  const std::int32_t index = (z - region_.z) * (region_.end_x - region_.x) + x - region_.x;
  return static_cast<std::size_t>(index);
}

std::int32_t Clearings::distance(std::int32_t x, std::int32_t z) const {
  const bool inside = region_.x <= x && x < region_.end_x && region_.z <= z && z < region_.end_z;
  return inside ? distances_[index_of(x, z)] : horizon;
}

std::vector<Prop> decor_in(Region region, const Clearings& clearings, const LoopTheme& theme,
                           const Family& family) {
  constexpr float jitter = 0.45F;  // Metres.
  std::vector<Prop> props;
  for (std::int32_t z = region.z; z < region.end_z; ++z) {
    const Family row = family.child(z);
    for (std::int32_t x = region.x; x < region.end_x; ++x) {
      const std::int32_t distance = clearings.distance(x, z);
      const Band& band = *std::ranges::lower_bound(bands, distance, {}, &Band::reach);
      const std::int32_t usual = per_mille_at(band, distance) * theme.woods / 100;
      if (usual == 0) continue;
      // Patches of four cells by four are each more or less wooded, which makes groves and glades.
      Rng rng = row.rng(x);
      const std::int32_t luck = rng.between(0, 999);
      if (luck >= 2 * usual || luck >= usual * family.rng("patch", x >> 2, z >> 2).between(0, 4) / 2)
        continue;

      const Vec3 offset{rng.real(-jitter, jitter), 0, rng.real(-jitter, jitter)};
      props.push_back({std::string(rng.pick(band.props)), metres_from({}, {x, 0, z}) + offset,
                       direction(rng.real(-pi, pi)), rng.real(0.75F, 1.1F)});
    }
  }
  return props;
}

}  // namespace marbles
