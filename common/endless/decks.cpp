#include <array>
#include <cmath>

#include "common/endless/clauses.h"
#include "common/kit/kit.h"

namespace marbles {
namespace {

using Tuning = const CourseTuning&;
using Kind = Fixture::Kind;

std::int32_t draw_side(Rng& rng) { return rng.chance(50) ? -1 : 1; }

/// With level track on both sides, for the island's shores.
Phrase ashore(const Phrase& middle) { return Phrase{}.runway(2).append(middle).runway(2); }

Phrase wide_deck(std::int32_t cells, Trim trim = {}) {
  const std::span<const Piece> funnels = ways_of("funnel");
  return Phrase{}
      .reserve(funnels.front(), 1, trim)
      .reserve(piece_named("straight-wide"), cells, trim)
      .reserve(funnels.back());
}

/// Rows of pins across a wide deck. One straight lane through them all is left open, for whoever finds it.
void add_pins(Phrase& deck, Kind kind, std::int32_t rows, float row_pitch, float pin_pitch, Rng& rng) {
  constexpr float outermost = 1;  // Metres. Nearer the wall a marble could be wedged.
  const float lane = rng.real(-0.5F, 0.5F);
  const float lane_half_width = kind == Kind::bumper ? 0.5F : 0.36F;
  for (std::int32_t row = 0; row < rows; ++row) {
    const float shift =
        kind == Kind::bumper ? rng.real(0, pin_pitch) : static_cast<float>(row % 2) * pin_pitch / 2;
    for (std::int32_t pin = 0; pin < 5; ++pin) {
      const float side = shift - outermost + static_cast<float>(pin) * pin_pitch;
      if (side <= outermost && std::abs(side - lane) > lane_half_width) {
        deck.fixtures.push_back({kind, {{1, 0, 0}, 0}, {static_cast<float>(row) * row_pitch, side}});
      }
    }
  }
}

Phrase lawn(Rng& rng, Tuning /*tuning*/) {
  std::vector<Step> steps(static_cast<std::size_t>(rng.between(5, 9)));
  if (rng.chance(60)) steps[steps.size() / 2].turn = draw_side(rng);
  return Phrase{}.add(steps);
}

Phrase plaza(Rng& rng, Tuning /*tuning*/) {
  return ashore(Phrase{}.reserve(rng.pick(ways_of("curve")), 1, {.solid = true}));
}

Phrase terrace(Rng& rng, Tuning /*tuning*/) {
  const std::int32_t rise = rng.chance(25) ? 1 : -1;
  return Phrase{}.add_straight(3).add({{0, rise}, {0, 2 * rise}, {0, rise}}).add_straight(3);
}

Phrase wide(Rng& rng, Tuning /*tuning*/) { return bare_deck(rng.between(2, 3)); }

Phrase bumpers(Rng& rng, Tuning /*tuning*/) {
  Phrase deck = wide_deck(4);
  add_pins(deck, Kind::bumper, 4, 1.7F, 0.9F, rng);
  return ashore(deck);
}

/// The kit's wide pieces are all level, so it is tilted gravity that draws marbles through the pegs. The felt
/// begins before them, and slows even the fastest marble so much that no peg throws it out.
Phrase plinko(Rng& rng, Tuning /*tuning*/) {
  Phrase deck = wide_deck(4, {Zone::felt});
  add_pins(deck, Kind::peg, 8, 0.8F, 0.5F, rng);
  return Phrase{}.runway(1).runway(1, {.zone = Zone::felt, .flagged = true}).append(deck).runway(2);
}

Phrase diamond(Rng& rng, Tuning /*tuning*/) {
  const std::span<const Piece> splits = ways_of("split-double");
  const std::int32_t cells = rng.between(1, 3);
  Phrase lanes;
  lanes.reserve(splits.front()).runway(cells).reserve(splits.back());
  for (std::int32_t cell = 0; cell < cells; ++cell)
    lanes.attached.push_back({&piece_named("straight"), {{2 + cell, 0, 1}, 0}});
  return ashore(lanes);
}

Phrase siding(Rng& rng, Tuning /*tuning*/) {
  const std::int32_t side = draw_side(rng);
  Phrase junction;
  junction.reserve(ways_of("split")[side < 0 ? 0 : 1]).runway(1);
  junction.attached = {{&piece_named(rng.chance(50) ? "end-rounded" : "end-square"), after({}, {side})}};
  return ashore(junction);
}

/// Each blows across the track, from its own side.
Phrase fans(Rng& rng, Tuning tuning) {
  Phrase row;
  std::int32_t side = draw_side(rng);
  for (const std::int32_t cell : {0, 2}) {
    row.runway(1, {side < 0 ? Zone::wind_right : Zone::wind_left}).runway(1);
    row.fixtures.push_back({Kind::fan, {{cell, 0, side}, -side & 3}, {0.55F, 0}});
    row.air.push_back({cell, side, 0, tuning.headroom});
    side = -side;
  }
  return ashore(row);
}

/// The track runs through a knoll of the island's rock.
Phrase cave(Rng& /*rng*/, Tuning tuning) {
  Phrase bore;
  bore.runway(2);
  for (const std::int32_t cell : {0, 1}) {
    bore.fixtures.push_back({Kind::cave, {{cell, 0, 0}, 0}});
    for (const std::int32_t side : {-1, 0, 1})
      bore.air.push_back({cell, side, side == 0 ? tuning.headroom : 0, cave_top_levels});
  }
  return ashore(bore).runway(1);
}

constexpr std::array deck_table{
    Clause{"lawn", lawn},
    Clause{"plaza", plaza},
    Clause{"terrace", terrace, "terrace"},
    Clause{"wide", wide, "wide"},
    Clause{"bumpers", bumpers, "bumper"},
    Clause{"plinko", plinko, "plinko"},
    Clause{"diamond", diamond, "diamond"},
    Clause{"siding", siding, "siding"},
    Clause{"fans", fans, "fan"},
    Clause{"cave", cave, "cave"},
};

}  // namespace

std::span<const Clause> decks() { return deck_table; }

Phrase bare_deck(std::int32_t cells) { return ashore(wide_deck(cells)); }

}  // namespace marbles
