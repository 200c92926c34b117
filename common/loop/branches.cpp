#include "common/loop/branches.h"

#include <algorithm>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

/// A junction on the ring, and the branch that grows from it piece by piece.
class Branch {
 public:
  Branch(const Piece& junction, Pose port) : item_(reserved(junction)), tip_(port) {}

  Branch& add(const Piece& piece, std::int32_t times = 1) {
    for (; times > 0; --times) {
      item_.attached.push_back({&piece, tip_});
      tip_ = exit_of(item_.attached.back());
    }
    return *this;
  }

  Branch& go_to(Pose tip) {
    tip_ = tip;
    return *this;
  }

  [[nodiscard]] Pose tip() const { return tip_; }
  [[nodiscard]] const Item& item() const { return item_; }
  [[nodiscard]] std::string pattern() const { return letters_of(*item_.piece); }

 private:
  Item item_;
  Pose tip_;
};

std::int32_t draw_side(Rng& rng) { return rng.chance(50) ? -1 : 1; }

const Piece& draw_cap(Rng& rng, const std::string& family = "end") {
  return piece_named(family + (rng.chance(50) ? "-rounded" : "-square"));
}

/// At right angles, out of the wall of a straight.
Branch side_branch(std::int32_t side) { return {ways_of("split")[side < 0 ? 0 : 1], after({}, Step{side})}; }

/// A straight and a curve that part. The ring takes one of them, and the branch the other.
Branch fork_branch(std::int32_t side, bool large, bool ring_turns) {
  const std::span<const Piece> ways =
      ways_of(std::string(large ? "split-large" : "split") + (side < 0 ? "-left" : "-right"));
  return {ways[ring_turns ? 1 : 0], exit_of({&ways[ring_turns ? 0 : 1], {}})};
}

Branch draw_fork(Rng& rng, bool ring_turns) {
  const std::int32_t side = draw_side(rng);
  return fork_branch(side, rng.chance(30), ring_turns);
}

/// An open straight with room for a bridge between it and `above`.
std::optional<std::size_t> landing_under(const Draft& draft, Cell above) {
  constexpr std::int32_t longest_fall = 3 * levels_per_cell;
  const std::optional<std::size_t> item = draft.item_in(above.x, above.z, above.level - loop_headroom);
  const bool suits = item && draft.items()[*item].letter() == 'F' &&
                     above.level - draft.pose(*item).cell.level <= longest_fall;
  return suits ? item : std::nullopt;
}

/// The landing is reserved, or a wave could swing the channel out from under the hole.
Edit landing_at(const Draft& draft, std::size_t landing, std::size_t site) {
  return {landing,
          1,
          {{.piece = &piece_named("straight"),
            .shaft = draft.pose(site).cell.level - draft.pose(landing).cell.level}}};
}

/// Finishes a spur whose hole is `reach` cells past its tip.
bool try_board(Draft& draft, std::size_t site, const Branch& root, std::int32_t reach, std::size_t landing,
               Rng& rng) {
  const Piece& straight = piece_named("straight");
  const auto try_with = [&](const Branch& spur) {
    return draft.try_edits({{site, root.pattern().size(), {spur.item()}}, landing_at(draft, landing, site)},
                           "spur");
  };
  if (reach > 0 && rng.chance(50)) {
    const std::span<const Piece> funnels = ways_of("funnel");
    Branch wide = root;
    wide.add(straight, reach - 1)
        .add(funnels.front())
        .add(piece_named("straight-wide-hole"))
        .add(funnels.back());
    if (try_with(wide.add(draw_cap(rng)))) {
      draft.note("wide_bridge");
      return true;
    }
  }
  return try_with(Branch(root).add(straight, reach).add(draw_cap(rng, "end-hole")));
}

bool try_spur_from(Draft& draft, const Branch& root, Rng& rng) {
  constexpr std::int32_t longest_reach = 5;
  for (const std::size_t site : draft.sites(root.pattern(), rng)) {
    const Pose tip = facing(draft.pose(site), root.tip());
    for (std::int32_t reach = 0; reach <= longest_reach && tip.cell.level >= loop_headroom; ++reach) {
      const std::optional<std::size_t> landing = landing_under(draft, facing(tip, Cell{reach, 0, 0}));
      if (landing && try_board(draft, site, root, reach, *landing, rng)) return true;
    }
  }
  return false;
}

}  // namespace

bool try_siding(Draft& draft, Rng& rng) {
  for (const bool at_turn : {rng.chance(50), false}) {
    Branch siding = at_turn ? draw_fork(rng, true) : side_branch(draw_side(rng));
    siding.add(piece_named("straight"), rng.between(0, 2));
    if (draft.try_replace(siding.pattern(), {siding.add(draw_cap(rng)).item()}, rng, "siding")) return true;
  }
  return false;
}

bool try_tee(Draft& draft, Rng& rng) {
  Branch tee = side_branch(draw_side(rng));
  const Pose stem = tee.add(piece_named("straight"), rng.between(0, 1)).tip();
  const Piece& cap = draw_cap(rng);
  tee.add(piece_named("split-double-sides")).add(cap).go_to(facing(stem, Pose{{1, 0, 2}, 1})).add(cap);
  return draft.try_replace(tee.pattern(), {tee.item()}, rng, "tee");
}

bool try_spur(Draft& draft, Rng& rng) {
  std::vector<Branch> roots{fork_branch(-1, false, false), fork_branch(1, false, false),
                            fork_branch(-1, false, true), fork_branch(1, false, true), draw_fork(rng, false)};
  rng.shuffle(roots);
  return std::ranges::any_of(roots, [&](const Branch& root) { return try_spur_from(draft, root, rng); });
}

bool try_chance_falls(Draft& draft, Rng& rng) {
  bool any = false;
  // These edits keep the number of items, so the sites stay good.
  for (const std::size_t site : draft.sites("F", rng)) {
    if (draft.pose(site).cell.level < loop_headroom || draft.items()[site].letter() != 'F') continue;
    const std::optional<std::size_t> landing = landing_under(draft, draft.pose(site).cell);
    if (!landing || !rng.chance(60)) continue;
    any = draft.try_edits(
              {{site, 1, {reserved(piece_named("straight-hole"))}}, landing_at(draft, *landing, site)}) ||
          any;
  }
  return any;
}

}  // namespace marbles
