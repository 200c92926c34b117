#include "common/endless/clauses.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <string>

#include "common/kit/kit.h"

namespace marbles {
namespace {

using Tuning = const CourseTuning&;

/// Level moves, as written or mirrored.
Phrase either_way(Rng& rng, std::string_view moves) {
  std::vector<Step> steps = steps_of(moves);
  if (rng.chance(50)) {
    for (Step& step : steps) step.turn = -step.turn;
  }
  return Phrase{}.add(steps);
}

/// A constant slope of `cells`, with a cell at half the grade on each end for the ramps.
Phrase ramped(std::int32_t cells, std::int32_t rise) {
  return Phrase{}.add_straight(1, rise / 2).add_straight(cells, rise).add_straight(1, rise / 2);
}

Phrase straight(Rng& rng, Tuning /*tuning*/) { return Phrase{}.add_straight(rng.between(2, 4)); }
Phrase sweep(Rng& rng, Tuning /*tuning*/) { return either_way(rng, "FFLFF"); }
Phrase turn(Rng& rng, Tuning /*tuning*/) { return either_way(rng, "FLF"); }
Phrase jog(Rng& rng, Tuning /*tuning*/) { return either_way(rng, "FFLRF"); }

Phrase horseshoe(Rng& rng, Tuning /*tuning*/) {
  const bool large = rng.chance(50);
  return either_way(rng, large ? "FFLFFFFLFF" : "FLFFLF");
}

Phrase chicane(Rng& rng, Tuning /*tuning*/) {
  const bool large = rng.chance(50);
  return either_way(rng, large ? "FFLFFFFRFF" : "FLFFRF");
}

/// The tightest turns come after a straight to brake on.
Phrase corner(Rng& rng, Tuning /*tuning*/) {
  const bool hairpin = rng.chance(35);
  return Phrase{}.runway(2).append(either_way(rng, hairpin ? "LL" : "L")).runway(1);
}

/// Short, and followed by level track, so that the throttle alone gathers no dangerous speed.
Phrase dip(Rng& /*rng*/, Tuning /*tuning*/) { return Phrase{}.add_straight(2, -1).add_straight(1); }

Phrase glide(Rng& rng, Tuning /*tuning*/) { return Phrase{}.add_straight(2 * rng.between(2, 4), -1); }
Phrase descent(Rng& rng, Tuning /*tuning*/) { return ramped(rng.between(1, 5), -2); }

/// Steep enough to leave the floor at speed.
Phrase dive(Rng& rng, Tuning /*tuning*/) { return ramped(rng.between(2, 4), -4).add_straight(3); }

/// No steeper than the weakest car can climb from rest.
Phrase climb(Rng& rng, Tuning /*tuning*/) { return ramped(rng.between(0, 2), 2).add_straight(1); }

Phrase spiral(Rng& rng, const std::string& family) {
  const std::string side = rng.chance(50) ? "left" : "right";
  const std::int32_t quarters = rng.between(1, 3);
  return Phrase{}
      .reserve(piece_named(family + "-half-" + side), quarters / 2)
      .reserve(piece_named(family + "-quarter-" + side), quarters % 2)
      .add_straight(1);
}

Phrase helix(Rng& rng, Tuning /*tuning*/) { return spiral(rng, "helix"); }
Phrase large_helix(Rng& rng, Tuning /*tuning*/) { return spiral(rng, "helix-large"); }

constexpr std::array table{
    Clause{"straight", straight},
    Clause{"sweep", sweep},
    Clause{"turn", turn},
    Clause{"jog", jog},
    Clause{"horseshoe", horseshoe},
    Clause{"chicane", chicane},
    Clause{"corner", corner},
    Clause{"dip", dip},
    Clause{"glide", glide},
    Clause{"descent", descent},
    Clause{"dive", dive},
    Clause{"climb", climb},
    Clause{"helix", helix, "helix"},
    Clause{"large-helix", large_helix, "helix"},
};

}  // namespace

std::span<const Clause> plain_clauses() { return table; }

const Clause& clause_named(std::string_view name) {
  const Clause* found = nullptr;
  for (const std::span<const Clause> clauses : {plain_clauses(), set_pieces(), decks()}) {
    if (const auto clause = std::ranges::find(clauses, name, &Clause::name); clause != clauses.end())
      found = &*clause;
  }
  assert(found != nullptr);
  return *found;
}

}  // namespace marbles
