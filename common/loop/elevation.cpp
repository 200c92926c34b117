#include "common/loop/elevation.h"

#include <algorithm>
#include <numeric>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

using Rises = std::vector<std::int32_t>;

/// A change of height, and the letters that it replaces.
struct Incline {
  std::string pattern;
  Items items;
  std::int32_t levels = 0;
};

/// Each can be tiled with ramps and slants.
const std::vector<Rises>& slopes() {
  static const std::vector<Rises> all{{1, 1},          {2, 2},          {1, 2, 1},   {1, 1, 1, 1}, {4, 4},
                                      {2, 4, 2},       {1, 2, 2, 2, 1}, {6, 6},      {2, 4, 4, 2}, {4, 8, 4},
                                      {2, 4, 4, 4, 2}, {6, 12, 6},      {4, 8, 8, 4}};
  return all;
}

Incline slope_incline(Rises rises, std::int32_t sign) {
  for (std::int32_t& rise : rises) rise *= sign;
  return {std::string(rises.size(), 'F'), slope_items(rises), std::accumulate(rises.begin(), rises.end(), 0)};
}

Incline piece_incline(const Piece& piece) {
  return {letters_of(piece), {reserved(piece)}, exit_of({&piece, {}}).cell.level};
}

/// The part helices that climb, for a `sign` of 1, or descend.
std::vector<Incline> helix_inclines(std::int32_t sign) {
  std::vector<Incline> inclines;
  for (const std::string_view name :
       {"helix-quarter-left", "helix-quarter-right", "helix-half-left", "helix-half-right",
        "helix-large-quarter-left", "helix-large-quarter-right", "helix-large-half-left",
        "helix-large-half-right"}) {
    inclines.push_back(piece_incline(ways_of(name)[sign < 0 ? 0 : 1]));
  }
  return inclines;
}

std::vector<Incline> climbs_of(std::int32_t levels, bool spirals) {
  std::vector<Incline> climbs = spirals ? helix_inclines(1) : std::vector<Incline>{};
  std::erase_if(climbs, [&](const Incline& climb) { return climb.levels != levels; });
  for (const Rises& rises : slopes()) {
    if (std::accumulate(rises.begin(), rises.end(), 0) == levels) climbs.push_back(slope_incline(rises, 1));
  }
  return climbs;
}

bool try_descent(Draft& draft, const Incline& descent, Rng& rng, std::string_view feature = {}) {
  constexpr std::size_t longest_plateau = 45;  // Items.
  constexpr std::int32_t tries = 5;
  const std::vector<std::size_t> tops = draft.sites(descent.pattern, rng);
  if (tops.empty()) return false;
  const std::vector<Incline> climbs = climbs_of(-descent.levels, feature == "helix");
  for (std::int32_t attempt = 0; attempt < tries; ++attempt) {
    const std::size_t top = rng.pick(tops);
    const Incline& climb = rng.pick(climbs);
    const std::vector<std::size_t> feet = draft.sites(climb.pattern, rng);
    const auto foot = std::ranges::find_if(
        feet, [&](std::size_t at) { return at + climb.pattern.size() < top && top - at <= longest_plateau; });
    if (foot != feet.end() && draft.try_edits({{*foot, climb.pattern.size(), climb.items},
                                               {top, descent.pattern.size(), descent.items}},
                                              feature)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool try_hill(Draft& draft, Rng& rng) {
  return try_descent(draft, slope_incline(rng.pick(slopes()), -1), rng);
}

bool try_corner_drop(Draft& draft, Rng& rng) {
  // The longest go first: few rings have room for them, and any has room for the short ones.
  std::vector<Incline> descents = helix_inclines(-1);
  rng.shuffle(descents);
  if (rng.chance(60))
    std::ranges::stable_sort(descents, std::greater{},
                             [](const Incline& incline) { return incline.pattern.size(); });
  return std::ranges::any_of(
      descents, [&](const Incline& descent) { return try_descent(draft, descent, rng, "helix"); });
}

bool try_full_helix(Draft& draft, Rng& rng) {
  const bool large = rng.chance(40);
  const Piece& helix =
      piece_named(std::string(large ? "helix-large" : "helix") + (rng.chance(50) ? "-left" : "-right"));
  // It ends right under its own start, so it goes between two straights and replaces nothing.
  const Item straight = reserved(piece_named("straight"));
  return try_descent(draft, {"FF", {straight, reserved(helix), straight}, -2 * levels_per_cell}, rng,
                     "full_helix");
}

bool try_drop_stack(Draft& draft, Rng& rng) {
  const std::string shape = rng.chance(50) ? "rounded" : "square";
  const std::int32_t turn = rng.between(-1, 1);
  Incline stack = piece_incline(way_along("end-hole-" + shape, {{turn, -drop_stack_levels}}));
  stack.items.front().attached = {{&ways_of("end-" + shape).back(), {{0, -drop_stack_levels, 0}, turn & 3}}};
  return try_descent(draft, stack, rng, "drop_stack");
}

}  // namespace marbles
