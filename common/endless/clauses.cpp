#include "common/endless/clauses.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

/// Level moves, as written or mirrored.
Path either_way(Rng& rng, std::string_view moves) {
  Path path{steps_of(moves), {}};
  if (rng.chance(50)) {
    for (Step& step : path.steps) step.turn = -step.turn;
  }
  return path;
}

void add_straight(Path& path, std::int32_t cells, std::int32_t rise = 0) {
  path.steps.insert(path.steps.end(), static_cast<std::size_t>(cells), {0, rise});
}

/// A constant slope of `cells`, with a cell at half the grade on each end for the ramps.
Path ramped(std::int32_t cells, std::int32_t rise) {
  Path path;
  add_straight(path, 1, rise / 2);
  add_straight(path, cells, rise);
  add_straight(path, 1, rise / 2);
  return path;
}

Path straight(Rng& rng) {
  Path path;
  add_straight(path, rng.between(2, 5));
  return path;
}

Path sweep(Rng& rng) { return either_way(rng, "FFLFF"); }
Path turn(Rng& rng) { return either_way(rng, "FLF"); }
Path jog(Rng& rng) { return either_way(rng, "FFLRF"); }

Path horseshoe(Rng& rng) {
  const bool large = rng.chance(50);
  return either_way(rng, large ? "FFLFFFFLFF" : "FLFFLF");
}

Path chicane(Rng& rng) {
  const bool large = rng.chance(50);
  return either_way(rng, large ? "FFLFFFFRFF" : "FLFFRF");
}

/// The tightest turns come after a straight to brake on.
Path corner(Rng& rng) {
  Path path = runway(2);
  const bool hairpin = rng.chance(35);
  path.append(either_way(rng, hairpin ? "LL" : "L"));
  path.append(runway(1));
  return path;
}

Path glide(Rng& rng) {
  Path path;
  add_straight(path, 2 * rng.between(2, 4), -1);
  return path;
}

Path descent(Rng& rng) { return ramped(rng.between(1, 5), -2); }

/// Steep enough to leave the floor at speed, so it brings its own run-out.
Path dive(Rng& rng) {
  Path path = ramped(rng.between(2, 4), -4);
  add_straight(path, 3);
  return path;
}

/// No steeper than the weakest car can climb from rest.
Path climb(Rng& rng) {
  Path path = ramped(rng.between(0, 2), 2);
  add_straight(path, 1);
  return path;
}

Path spiral(Rng& rng, const std::string& family) {
  const std::string side = rng.chance(50) ? "left" : "right";
  const std::int32_t quarters = rng.between(1, 4);
  Path path;
  path.reserve(piece_named(family + "-half-" + side), static_cast<std::size_t>(quarters / 2));
  path.reserve(piece_named(family + "-quarter-" + side), static_cast<std::size_t>(quarters % 2));
  add_straight(path, 1);
  return path;
}

Path helix(Rng& rng) { return spiral(rng, "helix"); }
Path large_helix(Rng& rng) { return spiral(rng, "helix-large"); }

constexpr std::array table{
    Clause{"straight", straight},
    Clause{"sweep", sweep},
    Clause{"turn", turn},
    Clause{"jog", jog},
    Clause{"horseshoe", horseshoe},
    Clause{"chicane", chicane},
    Clause{"corner", corner},
    Clause{"glide", glide},
    Clause{"descent", descent},
    Clause{"dive", dive},
    Clause{"climb", climb},
    Clause{"helix", helix, "helix"},
    Clause{"large-helix", large_helix, "helix"},
};

}  // namespace

std::span<const Clause> clauses() { return table; }

const Clause& clause_named(std::string_view name) {
  const auto* clause = std::ranges::find(table, name, &Clause::name);
  assert(clause != table.end());
  return *clause;
}

Path draw_island_run(Rng& rng, const IslandTuning& tuning) {
  const std::int32_t cells = rng.between(tuning.shortest_run, tuning.longest_run);
  Path path;
  add_straight(path, cells);
  if (rng.chance(50)) path.steps[path.steps.size() / 2].turn = rng.chance(50) ? -1 : 1;
  return path;
}

Path runway(std::int32_t cells) {
  Path path;
  path.reserve(piece_named("straight"), static_cast<std::size_t>(cells));
  return path;
}

}  // namespace marbles
