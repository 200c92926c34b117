#include "common/kit/kit.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <string>
#include <utility>

#include "common/kit/footprint.h"
#include "common/math/trig.h"

// The dimensions are those of Kenney's Marble Kit (CC0). Each row gives a piece turning left or climbing,
// except for helices, which descend; the other ways follow by rule.

namespace marbles {
namespace {

/// A size of turn: its radius, and the path that a quarter of a circle stands for.
struct Size {
  float radius;
  std::string_view left;
  std::string_view right;
};

constexpr Size tight{0.5F, "L", "R"};
constexpr Size medium{1.5F, "FLF", "FRF"};
constexpr Size large{2.5F, "FFLFF", "FFRFF"};

/// Quarter circles to the left (L) and right (R), each dropping by `drop` levels at a constant grade.
Piece turns(std::string name, Size size, std::string_view quarters, std::int32_t drop = 0) {
  Piece piece{std::move(name), {}, {}};
  const float length = size.radius * quarter_turn;
  const float rise = static_cast<float>(-drop) / levels_per_cell;
  for (const char quarter : quarters) {
    for (const Step step : steps_of(quarter == 'L' ? size.left : size.right)) {
      piece.window.push_back({step.turn, step.turn == 0 ? 0 : -drop});
    }
    piece.legs.push_back(
        {length, quarter == 'L' ? -quarter_turn : quarter_turn, rise, rise / length, rise / length});
  }
  return piece;
}

/// Moves one lane to the left within two cells, along two opposite arcs.
Piece lane_change(std::string name) {
  constexpr float radius = 1.25F;
  const float turn = 2 * arctan(0.5F);
  return {std::move(name), steps_of("FLR"), {{radius * turn, -turn}, {radius * turn, turn}}};
}

/// A straight piece that climbs `rise` levels in each cell. Its ports' grades are multiples of the mean.
Piece slope(std::string name, std::size_t cells, std::int32_t rise, float port_in, float port_out) {
  const float grade = static_cast<float>(rise) / levels_per_cell;
  const auto length = static_cast<float>(cells);
  return {std::move(name),
          std::vector<Step>(cells, {0, rise}),
          {{length, 0, grade * length, grade * port_in, grade * port_out}}};
}

class Table {
 public:
  /// A piece whose mirror image is the same piece turned over.
  void add(const Piece& piece) {
    add_ways({piece, reversed(piece), mirrored(piece), mirrored(reversed(piece))});
  }

  /// A piece whose mirror image has a name of its own, with "right" for "left".
  void add_pair(const Piece& left) {
    Piece right = mirrored(left);
    right.name.replace(right.name.find("left"), 4, "right");
    add_ways({left, reversed(left)});
    add_ways({right, reversed(right)});
  }

  std::vector<Piece> finish() && { return std::move(pieces_); }

 private:
  void add_ways(std::initializer_list<Piece> ways) {
    for (const Piece& way : ways) {
      const bool known = std::ranges::any_of(pieces_, [&](const Piece& piece) {
        return piece.name == way.name && piece.window == way.window && piece.legs == way.legs;
      });
      if (!known) pieces_.emplace_back(way).footprint = measure_footprint(way);
    }
  }

  std::vector<Piece> pieces_;
};

std::vector<Piece> build_kit() {
  Table table;
  table.add(slope("straight", 1, 0, 0, 0));

  table.add(turns("corner", tight, "L"));
  table.add(turns("curve", medium, "L"));
  table.add(turns("curve-large", large, "L"));
  table.add(turns("bend", tight, "LL"));
  table.add(turns("bend-medium", medium, "LL"));
  table.add(turns("bend-large", large, "LL"));
  table.add_pair(turns("s-curve-left", medium, "LR"));
  table.add_pair(turns("s-curve-left-large", large, "LR"));
  table.add(lane_change("s-curve-short-left-c"));

  constexpr std::int32_t helix_drop = levels_per_cell / 2;
  table.add_pair(turns("helix-quarter-left", medium, "L", helix_drop));
  table.add_pair(turns("helix-half-left", medium, "LL", helix_drop));
  table.add_pair(turns("helix-large-quarter-left", large, "L", helix_drop));
  table.add_pair(turns("helix-large-half-left", large, "LL", helix_drop));

  constexpr std::array<std::pair<char, std::int32_t>, 4> tiers{{{'a', 1}, {'b', 2}, {'c', 4}, {'d', 6}}};
  for (const auto& [tier, rise] : tiers) {
    table.add(slope(std::string("slant-") + tier, 1, 2 * rise, 1, 1));
    table.add(slope(std::string("slant-long-") + tier, 2, rise, 1, 1));
    table.add(slope(std::string("ramp-start-") + tier, 1, rise, 0, 2));
    table.add(slope(std::string("ramp-end-") + tier, 1, rise, 2, 0));
    table.add(slope(std::string("ramp-long-") + tier, 2, rise, 0, 0));
  }
  return std::move(table).finish();
}

}  // namespace

std::span<const Piece> kit() {
  static const std::vector<Piece> pieces = build_kit();
  return pieces;
}

std::span<const Piece> ways_of(std::string_view name) {
  const auto named = [&](const Piece& piece) { return piece.name == name; };
  const std::span<const Piece> pieces = kit();
  const auto first = std::ranges::find_if(pieces, named);
  return {first, std::find_if_not(first, pieces.end(), named)};
}

const Piece& piece_named(std::string_view name) {
  const std::span<const Piece> ways = ways_of(name);
  assert(!ways.empty());
  return ways.front();
}

}  // namespace marbles
