#include "common/loop/assembly.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "common/kit/kit.h"
#include "common/kit/profile.h"
#include "common/loop/solids.h"
#include "common/wfc/collapse.h"

namespace marbles {
namespace {

Prop prop_for(Fitting fitting, Pose pose, Rng& rng) {
  constexpr std::array banners{
      "banner",         "banner-high",         "banner-double",         "banner-double-high",
      "banner-hanging", "banner-hanging-high", "banner-hanging-double", "banner-hanging-double-high"};
  constexpr std::array fans{"fan-two",         "fan-four",         "fan-simple-two",
                            "fan-simple-four", "fan-standing-two", "fan-standing-four"};
  const Vec3 on_walls = metres_from({}, pose.cell) + world_up * (floor_thickness + wall_height);
  if (fitting == Fitting::goal) return {"banner-high", on_walls, heading_of(pose)};
  if (fitting == Fitting::tunnel) return {"tunnel", on_walls, heading_of(pose)};
  if (fitting == Fitting::banner) return {rng.pick(banners), on_walls, heading_of(pose)};
  const std::int32_t side = fitting == Fitting::fan_left ? -1 : 1;
  const Pose beside = facing(pose, Pose{{0, 0, side}, -side});
  return {rng.pick(fans), metres_from({}, beside.cell), heading_of(beside)};
}

std::vector<Placement> choose_pieces(const Path& path, const LoopTheme& theme, const Occupancy& off_ring,
                                     Rng rng) {
  const auto is_free = [&](const Claim& claim) { return off_ring.is_free(claim); };
  std::vector<WeightedPiece> pieces;
  for (const auto& [name, weight] : piece_weights(theme)) {
    for (const Piece& way : ways_of(name)) pieces.push_back({&way, weight});
  }
  if (auto chosen = collapse({path, {}, pieces, loop_headroom, is_free}, rng)) return *chosen;

  // Pieces that keep to the path's own cells cannot collide, since the draft has claimed those.
  std::erase_if(pieces, [](const WeightedPiece& offer) {
    const std::vector<Step>& window = offer.piece->window;
    return window.size() > 1 && window.front().rise == 0;
  });
  const auto plain = collapse({path, {}, pieces, loop_headroom, is_free}, rng);
  assert(plain);
  return *plain;
}

/// The wide turns are off the grid and mate only with each other, so four of them stand alone as scenery.
void add_roundabout(Loop& loop, Occupancy& occupancy, Rng& rng) {
  constexpr std::int32_t tries = 12;
  constexpr std::array names{"curve-wide", "curve-wide-medium", "curve-wide-large"};
  const std::int32_t size = rng.between(0, 2);
  const std::int32_t clearing = size + 3;  // Cells: its radius and one more.
  const Piece& quarter = piece_named(names.at(static_cast<std::size_t>(size)));
  const bool solid = size > 0 && rng.chance(40);
  for (std::int32_t attempt = 0; attempt < tries; ++attempt) {
    const Pose near = rng.pick(loop.parts).placement.pose;
    const Cell centre =
        facing(near, Cell{0, -near.cell.level, rng.chance(50) ? -clearing - 1 : clearing + 1});
    bool open = true;
    for (std::int32_t cell = 0; open && cell < 4 * clearing * clearing; ++cell) {
      open = occupancy.is_free({centre.x - clearing + cell % (2 * clearing),
                                centre.z - clearing + cell / (2 * clearing), 0, 1000});
    }
    if (!open) continue;
    Pose pose{centre, 0};
    for (std::int32_t turn = 0; turn < 4; ++turn, pose = after(pose, {-1})) {
      loop.parts.push_back(lay_part({&quarter, pose}, {}));
      loop.parts.back().solid = solid;
    }
    loop.features.emplace_back("roundabout");
    return;
  }
}

}  // namespace

Loop assemble(const Draft& draft, const LoopTheme& theme, const Family& family) {
  Loop loop;
  loop.theme = &theme;
  loop.features = draft.features();

  Path path;
  Occupancy occupancy;
  std::vector<Placement> attached;
  Rng fittings = family.rng("fittings");
  for (std::size_t index = 0; index < draft.items().size(); ++index) {
    const Item& item = draft.items()[index];
    const Pose pose = draft.pose(index);
    item.piece != nullptr ? path.reserve(*item.piece) : path.add(std::array{item.step});
    for (const Placement& local : item.attached) attached.push_back({local.piece, facing(pose, local.pose)});
    for (const Claim& claim : claims_off_ring(item, pose)) occupancy.claim(claim);
    if (item.fitting != Fitting::none) loop.fittings.push_back(prop_for(item.fitting, pose, fittings));
  }

  const std::vector<Placement> ring = choose_pieces(path, theme, occupancy, family.rng("wfc"));
  for (const Placement& placement : ring) {
    for (const Claim& claim : claims_of(placement, loop_headroom)) occupancy.claim(claim);
    if (placement.piece->name.starts_with("bump")) loop.features.emplace_back("bump");
  }
  loop.parts = lay_parts(ring, {});
  std::erase_if(loop.parts, [](const Part& part) { return part.placement.piece == &passage(); });
  loop.ring_parts = loop.parts.size();
  for (const Placement& placement : attached) loop.parts.push_back(lay_part(placement, {}));

  Rng ground = family.rng("ground");
  if (ground.chance(theme.odds.solid)) make_solids(loop.parts, occupancy);
  if (ground.chance(theme.odds.roundabout)) add_roundabout(loop, occupancy, ground);
  return loop;
}

}  // namespace marbles
