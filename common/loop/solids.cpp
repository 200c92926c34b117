#include "common/loop/solids.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "common/loop/draft.h"

namespace marbles {
namespace {

using Spot = std::pair<std::int32_t, std::int32_t>;

bool is_level(const Piece& piece) {
  return std::ranges::all_of(piece.lanes.front().legs, [](const Leg& leg) { return leg.rise == 0; });
}

bool is_deck(const Part& part) {
  return part.placement.pose.cell.level == 0 && is_level(*part.placement.piece);
}

/// The kit's whole lane change is a plate too, though it has no twin by name.
bool can_be_solid(const Piece& piece) {
  return !piece.solid_name.empty() || piece.name == "s-curve-short-left-c";
}

/// Whether a cell is where one of the part's lanes comes from or leads to.
bool is_at_port(const Part& part, Spot spot) {
  const Vec2 middle = from_above(metres_from({}, {spot.first, 0, spot.second}));
  return std::ranges::any_of(part.lanes, [&](const Rail& lane) {
    return std::min(length(from_above(lane.front().start.position) - middle),
                    length(from_above(lane.back().end.position) - middle)) < 0.6F * metres_per_cell;
  });
}

bool leans_on_deck(const Part& part, const std::vector<Claim>& box, const std::set<Spot>& deck) {
  std::size_t touching = 0;
  for (const Claim& claim : box) {
    for (const Spot& next : std::array<Spot, 4>{{{claim.x + 1, claim.z},
                                                 {claim.x - 1, claim.z},
                                                 {claim.x, claim.z + 1},
                                                 {claim.x, claim.z - 1}}}) {
      const bool own =
          std::ranges::any_of(box, [&](const Claim& mine) { return Spot{mine.x, mine.z} == next; });
      if (!own && deck.contains(next) && !is_at_port(part, next)) ++touching;
    }
  }
  // As many cells as make one side of its box.
  return touching * touching >= box.size();
}

/// Claims what the solid needs beyond the open piece.
bool try_fill(const Placement& placement, std::vector<Claim> box, Occupancy& occupancy) {
  for (const Claim& own : claims_of(placement, 0)) {
    std::ranges::find_if(box, [&](const Claim& claim) {
      return claim.x == own.x && claim.z == own.z;
    })->high = own.low;
  }
  std::erase_if(box, [](const Claim& claim) { return claim.high == 0; });
  return std::ranges::all_of(box, [&](const Claim& claim) { return occupancy.is_free(claim); }) &&
         occupancy.try_claim(box);
}

}  // namespace

std::vector<Claim> solid_claims(const Placement& placement, std::int32_t headroom) {
  const std::vector<Claim> open = claims_of(placement, headroom);
  const auto [west, east] = std::ranges::minmax(open, {}, &Claim::x);
  const auto [north, south] = std::ranges::minmax(open, {}, &Claim::z);
  std::vector<Claim> box;
  for (std::int32_t x = west.x; x <= east.x; ++x) {
    for (std::int32_t z = north.z; z <= south.z; ++z) {
      const auto own =
          std::ranges::find_if(open, [&](const Claim& claim) { return claim.x == x && claim.z == z; });
      box.push_back({x, z, 0, own == open.end() ? headroom : own->high});
    }
  }
  return box;
}

void make_solids(std::vector<Part>& parts, Occupancy& occupancy) {
  constexpr std::int32_t highest_embankment = 20;  // Levels.
  std::set<Spot> deck;
  for (const Part& part : parts) {
    if (!is_deck(part)) continue;
    for (const Claim& claim : claims_of(part.placement, 0)) deck.emplace(claim.x, claim.z);
  }
  for (Part& part : parts) {
    const Piece& piece = *part.placement.piece;
    if (!can_be_solid(piece)) continue;
    const std::vector<Claim> box = solid_claims(part.placement, loop_headroom);
    const std::int32_t foot = std::min(part.placement.pose.cell.level, exit_of(part.placement).cell.level);
    const bool suits =
        is_level(piece) ? is_deck(part) && leans_on_deck(part, box, deck) : foot <= highest_embankment;
    part.solid = suits && try_fill(part.placement, box, occupancy);
  }
}

}  // namespace marbles
