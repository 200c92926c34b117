#include "common/loop/features.h"

#include <algorithm>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

bool try_run(Draft& draft, const Items& items, Rng& rng, std::string_view feature = {}) {
  Pose end;
  for (const Item& item : items) end = exit_of({item.piece, end});
  return draft.try_replace(std::string(static_cast<std::size_t>(end.cell.x), 'F'), items, rng, feature);
}

Item fitted(Fitting fitting) { return {.piece = &piece_named("straight"), .fitting = fitting}; }

}  // namespace

bool try_wide_run(Draft& draft, Rng& rng) {
  for (std::int32_t cells = rng.between(2, 5); cells > 0; --cells) {
    const std::span<const Piece> funnels = ways_of(cells > 2 && rng.chance(40) ? "funnel-long" : "funnel");
    Items items(static_cast<std::size_t>(cells) + 2, reserved(piece_named("straight-wide")));
    items.front() = reserved(funnels.front());
    items.back() = reserved(ways_of("funnel").back());
    if (try_run(draft, items, rng, "wide")) return true;
  }
  return false;
}

bool try_diamond(Draft& draft, Rng& rng) {
  const std::span<const Piece> splits = ways_of("split-double");
  Item lanes = reserved(piece_named("straight"));
  lanes.attached = {{lanes.piece, {{0, 0, 2}, 0}}};
  for (std::int32_t cells = rng.between(1, 3); cells > 0; --cells) {
    Items items(static_cast<std::size_t>(cells) + 2, lanes);
    items.front() = reserved(splits.front());
    items.back() = reserved(splits.back());
    if (try_run(draft, items, rng, "diamond")) return true;
  }
  return false;
}

bool try_tunnel(Draft& draft, Rng& rng) {
  for (std::int32_t cells = rng.between(2, 5); cells >= 2; --cells) {
    if (try_run(draft, Items(static_cast<std::size_t>(cells), fitted(Fitting::tunnel)), rng, "tunnel"))
      return true;
  }
  return false;
}

bool try_fan(Draft& draft, Rng& rng) {
  const Item fan = fitted(rng.chance(50) ? Fitting::fan_left : Fitting::fan_right);
  return std::ranges::any_of(draft.sites("F", rng), [&](std::size_t site) {
    return draft.pose(site).cell.level == 0 && draft.try_edits({{site, 1, {fan}}}, "fan");
  });
}

bool try_banner(Draft& draft, Rng& rng) {
  // Between two open straights, so that it takes no cell that a curve could use.
  return draft.try_replace("FFF", {{}, fitted(Fitting::banner), {}}, rng);
}

}  // namespace marbles
