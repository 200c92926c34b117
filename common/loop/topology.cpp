#include "common/loop/topology.h"

#include <algorithm>
#include <array>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

std::string run_of(std::int32_t cells) {
  std::string run(static_cast<std::size_t>(cells), 'F');
  return run;
}

char other(char turn) { return turn == 'L' ? 'R' : 'L'; }

/// Stands for `width` straight cells. With a depth of 1 it is a mere bump, and with more a U.
std::string detour(char out, std::int32_t width, std::int32_t depth) {
  return out + run_of(depth - 1) + other(out) + run_of(width - 2) + other(out) + run_of(depth - 1) + out;
}

Items rectangle(const Growth& growth, Rng& rng) {
  const char turn = rng.chance(50) ? 'L' : 'R';
  const std::int32_t length = rng.between(growth.length.least, growth.length.most) - 2;
  const std::string end = turn + run_of(rng.between(growth.width.least, growth.width.most) - 2) + turn;
  const std::int32_t lead = rng.between(3, length - 4);
  Items items = open_items(run_of(lead) + end + run_of(length) + end + run_of(length - lead));
  items.back() = reserved(piece_named("straight"));
  items.front() = {.piece = items.back().piece, .fitting = Fitting::goal};
  return items;
}

void add_detour(Draft& draft, const Growth& growth, Rng& rng) {
  const std::int32_t width = rng.pick(growth.detour_widths);
  const std::int32_t depth = rng.between(growth.detour_depth.least, growth.detour_depth.most);
  const char out = rng.chance(50) ? 'L' : 'R';
  // Straight cells on both shoulders leave room for curves as wide as the detour's own.
  const std::string shoulder = run_of(std::min(width / 2 - 1, rng.between(1, 2)));
  draft.try_replace(shoulder + run_of(width) + shoulder,
                    open_items(shoulder + detour(out, width, depth) + shoulder), rng);
}

/// Cuts a corner by steps.
void add_staircase(Draft& draft, Rng& rng) {
  const char turn = rng.chance(50) ? 'L' : 'R';
  const std::int32_t stairs = rng.between(2, 3);
  std::string moves(1, turn);
  for (std::int32_t stair = 0; stair < stairs; ++stair) moves += {other(turn), turn};
  draft.try_replace(run_of(stairs) + turn + run_of(stairs), open_items(moves), rng);
}

/// A detour that reaches just past another part of the ring.
struct Pierce {
  std::size_t site;
  std::int32_t side;  ///< −1 left, 1 right.
  std::int32_t width;
  std::int32_t reach = 0;                ///< Cells to the part that it crosses.
  std::array<std::size_t, 2> crossed{};  ///< On the way out, and on the way back.
};

bool find_crossed(const Draft& draft, Pierce& pierce) {
  constexpr std::int32_t longest_reach = 15;
  const Pose base = draft.pose(pierce.site);
  const auto item_at = [&](std::int32_t ahead) {
    const Cell cell = facing(base, Cell{ahead, 0, pierce.side * pierce.reach});
    return draft.item_in(cell.x, cell.z, cell.level);
  };
  const auto runs_across = [&](std::size_t item) {
    return draft.items()[item].letter() == 'F' && (draft.pose(item).heading - base.heading) % 2 == 0;
  };
  for (pierce.reach = 1; pierce.reach <= longest_reach; ++pierce.reach) {
    const std::optional<std::size_t> out = item_at(0);
    const std::optional<std::size_t> back = item_at(pierce.width - 1);
    if (!out && !back) continue;
    if (!out || !back) return false;
    pierce.crossed = {*out, *back};
    return std::ranges::all_of(pierce.crossed, runs_across);
  }
  return false;
}

bool try_bridge(Draft& draft, const Pierce& pierce, Items items) {
  const std::vector<std::int32_t> ramp{2, 4, 2};
  const auto deck = static_cast<std::size_t>(pierce.reach);
  if (deck <= ramp.size()) return false;
  const std::size_t foot = deck - ramp.size() - (deck > ramp.size() + 1 ? 1 : 0);
  for (std::size_t step = 0; step < ramp.size(); ++step) {
    items[foot + step].step.rise = ramp[step];
    items[items.size() - 1 - foot - step].step.rise = -ramp[step];
  }
  return draft.try_edits({{pierce.site, static_cast<std::size_t>(pierce.width), items}}, "bridge");
}

bool try_crossing(Draft& draft, const Pierce& pierce, Items items) {
  const Pose base = draft.pose(pierce.site);
  const auto cross = [&](std::size_t crossed, std::int32_t turn) {
    const Vec2 own = heading_of(facing(base, Pose{{}, turn}));
    return reserved(way_of("cross", [&](const Piece& way) {
      return facing(own, way.lanes.back().heading) == heading_of(draft.pose(crossed));
    }));
  };
  const auto deck = static_cast<std::size_t>(pierce.reach);
  items[deck] = cross(pierce.crossed[0], pierce.side);
  items[items.size() - 1 - deck] = cross(pierce.crossed[1], -pierce.side);
  const Items gap{reserved(passage())};
  return draft.try_edits({{pierce.site, static_cast<std::size_t>(pierce.width), items},
                          {pierce.crossed[0], 1, gap},
                          {pierce.crossed[1], 1, gap}},
                         "crossing");
}

}  // namespace

Draft grow_ring(const Growth& growth, Rng rng) {
  Draft draft(rectangle(growth, rng));
  for (std::int32_t left = rng.between(growth.detours.least, growth.detours.most); left > 0; --left)
    add_detour(draft, growth, rng);
  for (std::int32_t left = rng.between(growth.staircases.least, growth.staircases.most); left > 0; --left)
    add_staircase(draft, rng);
  return draft;
}

bool try_pierce(Draft& draft, Rng& rng) {
  const bool bridge = rng.chance(55);
  const std::int32_t width = rng.chance(50) ? 2 : 4;
  for (const std::size_t site : draft.sites(run_of(width), rng)) {
    Pierce pierce{site, rng.chance(50) ? -1 : 1, width};
    if (!find_crossed(draft, pierce)) continue;
    const Items items =
        open_items(detour(pierce.side < 0 ? 'L' : 'R', width, pierce.reach + rng.between(2, 4)));
    if (bridge ? try_bridge(draft, pierce, items) : try_crossing(draft, pierce, items)) return true;
  }
  return false;
}

}  // namespace marbles
