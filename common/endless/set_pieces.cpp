#include <array>
#include <string>

#include "common/endless/clauses.h"
#include "common/endless/flight.h"
#include "common/kit/kit.h"

namespace marbles {
namespace {

using Tuning = const CourseTuning&;

constexpr Trim entering(Zone zone) { return {.zone = zone, .flagged = true}; }

const Piece& descending(std::string_view name) { return ways_of(name).back(); }

/// Enough boost to bring a marble from rest to the zone's own speed, which every gap is sized for.
Phrase launch(bool take_off = false) {
  const Trim trim{.zone = Zone::boost, .flagged = true, .take_off = take_off};
  return Phrase{}.runway(2, trim).runway(1, trim);
}

Phrase hop(Rng& /*rng*/, Tuning tuning) { return launch().append(fly({1, 4}, tuning)); }

/// Too far for the launch alone: it takes a jump, or the tank.
Phrase leap(Rng& /*rng*/, Tuning tuning) { return launch(true).append(fly({2, 4}, tuning)); }

Phrase propeller(Rng& /*rng*/, Tuning tuning) { return launch().append(fly({3, 8, Zone::lift}, tuning)); }

/// Even a crawl carries across the one cell while the marble falls so far.
Phrase cliff_drop(Rng& /*rng*/, Tuning tuning) {
  return Phrase{}.runway(2, entering(Zone::boost)).append(fly({1, 16}, tuning));
}

Phrase chute(Rng& rng, Tuning tuning) {
  const std::int32_t cells = rng.between(2, 4);
  const Trim boost{Zone::boost};
  return Phrase{}
      .runway(1, entering(Zone::boost))
      .reserve(descending("ramp-end-a"), 1, boost)
      .reserve(descending("slant-a"), cells, boost)
      .reserve(descending("ramp-start-a"))
      .runway(run_out_cells(tuning.worst.fastest, tuning.worst));
}

/// A plunge that a fast marble flies down, onto a floor that takes the blow.
Phrase shock(Rng& /*rng*/, Tuning tuning) {
  constexpr std::int32_t depth = 16;
  const Trim soft{Zone::shock};
  const std::int32_t floor_cells = run_out_cells(tuning.worst.fastest, tuning.worst);
  Phrase phrase;
  phrase.runway(1, {.flagged = true})
      .reserve(descending("ramp-end-c"))
      .reserve(descending("slant-c"), 1, soft)
      .reserve(descending("ramp-start-c"), 1, soft);
  phrase.runway(floor_cells, soft);
  clear_air(phrase, floor_cells + 2, tuning.headroom - depth / 4, tuning.headroom);
  return phrase.runway(1);
}

Phrase sprint(Rng& rng, Tuning tuning) {
  Phrase phrase;
  phrase.runway(rng.between(2, 4), entering(Zone::boost));
  phrase.reserve(piece_named(rng.chance(70) ? "bump-a" : "bump-b"), 1, {Zone::boost});
  return phrase.runway(run_out_cells(tuning.worst.fastest, tuning.worst));
}

Phrase icy(Rng& rng, Tuning tuning) {
  Phrase phrase;
  phrase.runway(rng.between(1, 2), entering(Zone::ice));
  phrase.reserve(rng.pick(ways_of("wave-a")), 1, {Zone::ice});
  return phrase.runway(run_out_cells(tuning.worst.fastest, tuning.worst));
}

Phrase tilt(Rng& rng, Tuning tuning) {
  return Phrase{}
      .runway(rng.between(4, 6), entering(Zone::tilt))
      .runway(run_out_cells(tuning.worst.fastest, tuning.worst));
}

Phrase helix_dive(Rng& rng, Tuning /*tuning*/) {
  const std::string family = rng.chance(50) ? "helix" : "helix-large";
  return Phrase{}.runway(2).reserve(piece_named(family + (rng.chance(50) ? "-left" : "-right"))).runway(2);
}

Phrase drop_stack(Rng& rng, Tuning /*tuning*/) {
  const std::string shape = rng.chance(50) ? "rounded" : "square";
  const std::int32_t turn = rng.between(-1, 1);
  Phrase stack;
  stack.reserve(way_along("end-hole-" + shape, {{turn, -drop_stack_levels}}));
  stack.attached = {{&ways_of("end-" + shape).back(), {{0, -drop_stack_levels, 0}, turn & 3}}};
  return Phrase{}.runway(3, {.flagged = true}).append(stack).runway(2);
}

Phrase tunnel(Rng& rng, Tuning /*tuning*/) {
  return Phrase{}.runway(1).runway(rng.between(2, 4), {.roofed = true}).runway(1);
}

Phrase wave(Rng& rng, Tuning /*tuning*/) {
  const std::string_view name = rng.pick(std::array{"wave-a", "wave-b", "wave-c"});
  return Phrase{}.runway(2).reserve(rng.pick(ways_of(name))).add_straight(1);
}

Phrase stairs(Rng& rng, Tuning tuning) {
  const std::int32_t steps = rng.between(3, 5);
  const std::int32_t floor_cells = run_out_cells(tuning.worst.fastest, tuning.worst);
  Phrase phrase;
  phrase.runway(1, {.flagged = true}).reserve(stair(), steps).runway(floor_cells);
  clear_air(phrase, steps + floor_cells, tuning.headroom, tuning.headroom);
  return phrase;
}

/// The line turns off and winds down, to pass under a hole at the end of the branch that goes straight on.
Phrase spur(Rng& rng, Tuning tuning) {
  const bool left = rng.chance(50);
  Phrase fork;
  fork.reserve(ways_of(left ? "split-left" : "split-right").back()).reserve(descending("ramp-long-b"));
  fork.reserve(piece_named(left ? "helix-half-right" : "helix-half-left")).runway(6);
  const Piece& straight = piece_named("straight");
  fork.attached = {{&straight, {{2, 0, 0}, 0}},
                   {&straight, {{3, 0, 0}, 0}},
                   {&piece_named("end-hole-rounded"), {{4, 0, 0}, 0}}};
  fork.air = {{4, 0, fork.exit().cell.level + tuning.headroom, 0}};
  return Phrase{}.runway(2, {.flagged = true}).append(fork);
}

constexpr std::array set_piece_table{
    Clause{"hop", hop, "jump"},
    Clause{"leap", leap, "jump"},
    Clause{"propeller", propeller, "propeller"},
    Clause{"cliff-drop", cliff_drop, "cliff_drop"},
    Clause{"chute", chute, "chute"},
    Clause{"shock", shock, "shock"},
    Clause{"sprint", sprint, "sprint"},
    Clause{"icy", icy, "icy"},
    Clause{"tilt", tilt, "gravity"},
    Clause{"helix-dive", helix_dive, "helix_dive"},
    Clause{"drop-stack", drop_stack, "drop_stack"},
    Clause{"tunnel", tunnel, "tunnel"},
    Clause{"wave", wave, "wave"},
    Clause{"stairs", stairs, "stairs"},
    Clause{"spur", spur, "spur"},
};

}  // namespace

std::span<const Clause> set_pieces() { return set_piece_table; }

}  // namespace marbles
