#include "common/kit/kit.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "common/kit/footprint.h"
#include "common/kit/shapes.h"

// The names and dimensions are those of Kenney's Marble Kit (CC0). A row gives a piece turning left or
// climbing, except that helices descend; the other ways follow by rule. A star in a name is where "-solid"
// goes in the name of the piece's solid twin.

namespace marbles {
namespace {

using namespace shapes;

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  const std::size_t at = text.find(part);
  return at == std::string::npos ? text : text.replace(at, part.size(), by);
}

class Table {
 public:
  /// These ways and no others.
  void add_ways(const std::string& name, const std::vector<Piece>& ways) {
    for (Piece way : ways) {
      way.name = replaced(name, "*", "");
      if (way.name != name) way.solid_name = replaced(name, "*", "-solid");
      const bool known = std::ranges::any_of(pieces_, [&](const Piece& piece) {
        return piece.name == way.name && piece.window == way.window && piece.lanes == way.lanes;
      });
      if (!known) pieces_.emplace_back(way).footprint = measure_footprint(way);
    }
  }

  /// A piece that may be mirrored and reversed.
  void add(const std::string& name, const Piece& piece) {
    add_ways(name, {piece, reversed(piece), mirrored(piece), mirrored(reversed(piece))});
  }

  /// Ways whose mirror images have a name of their own, with "right" for "left".
  void add_pair(const std::string& name, std::vector<Piece> ways) {
    add_ways(name, ways);
    std::ranges::transform(ways, ways.begin(), mirrored);
    add_ways(replaced(name, "left", "right"), ways);
  }

  void add_pair(const std::string& name, const Piece& left) { add_pair(name, {left, reversed(left)}); }

  std::vector<Piece> finish() && { return std::move(pieces_); }

 private:
  std::vector<Piece> pieces_;
};

void add_level_pieces(Table& table) {
  table.add("straight", straight({0, 0}));
  table.add("straight-hole", holed(straight({0, 0})));
  table.add("straight-wide", straight({1, 1}));
  table.add("straight-wide-hole", holed(straight({1, 1})));
  table.add("funnel", straight({0, 1}));
  table.add("funnel-long", straight({0, 0, 1, 1}));
  table.add("corner*", turns(0.5F, "L"));
  table.add("curve*", turns(1.5F, "L"));
  table.add("curve*-large", turns(2.5F, "L"));
  table.add("bend", turns(0.5F, "LL"));
  table.add("bend*-medium", turns(1.5F, "LL"));
  table.add("bend*-large", turns(2.5F, "LL"));
  table.add_pair("s-curve-left", turns(1.5F, "LR"));
  table.add_pair("s-curve-left-large", turns(2.5F, "LR"));
  table.add_ways("curve-wide", {wide_turn(0.85F)});
  table.add_ways("curve-wide*-medium", {wide_turn(1.85F)});
  table.add_ways("curve-wide*-large", {wide_turn(2.85F)});
  for (const auto& [tier, shift] : {std::pair{"a", 0.25F}, {"b", 0.5F}, {"c", 1.F}}) {
    table.add(std::string("s-curve-short-left-") + tier, lane_change(shift));
    table.add(std::string("wave*-") + tier, wave(shift));
  }
}

void add_slopes(Table& table) {
  for (const auto& [tier, rise] : {std::pair{"a", 1}, {"b", 2}, {"c", 4}, {"d", 6}}) {
    table.add(std::string("slant*-") + tier, slope(1, 2 * rise, 1, 1));
    table.add(std::string("slant*-long-") + tier, slope(2, rise, 1, 1));
    table.add(std::string("ramp-start*-") + tier, slope(1, rise, 0, 2));
    table.add(std::string("ramp-end*-") + tier, slope(1, rise, 2, 0));
    table.add(std::string("ramp-long*-") + tier, slope(2, rise, 0, 0));
    table.add(std::string("bump*-") + tier, bump(rise));
  }
  constexpr std::int32_t drop = levels_per_cell / 2;
  for (const auto& [family, radius] : {std::pair{"helix", 1.5F}, {"helix-large", 2.5F}}) {
    table.add_pair(family + std::string("-quarter-left"), turns(radius, "L", drop));
    table.add_pair(family + std::string("-half-left"), turns(radius, "LL", drop));
    table.add_pair(family + std::string("-left"), turns(radius, "LLLL", drop));
  }
}

void add_junctions(Table& table) {
  Piece tee = straight({0, 0});
  tee.lanes.push_back({.legs = {{0.5F}}, .start = {}, .heading = {0, -1}, .first = Ending::within});
  table.add_ways("split", {tee, mirrored(tee)});
  Piece crossing = straight({0, 0});
  crossing.lanes.push_back({.legs = {{1}}, .start = {0, 0.5F}, .heading = {0, -1}});
  table.add_ways("cross", {crossing, mirrored(crossing)});

  // The path may take the straight or the curve.
  const Piece curve = turns(1.5F, "L");
  const Piece large_curve = turns(2.5F, "L");
  table.add_pair("split*-left", {fork(straight({0, 0, 0}), curve), fork(curve, straight({0, 0, 0}))});
  table.add_pair("split-large*-left",
                 {fork(straight({0, 0, 0, 0}), large_curve), fork(large_curve, straight({0, 0, 0, 0}))});
  table.add_ways("split-double-sides*", {fork(curve, mirrored(curve))});

  // Parting, with the path on the left, and merging again from there.
  const Piece left = lane_change(1);
  table.add_ways("split-double*", {fork(left, mirrored(left)), fork(mirrored(left), left, 2)});
}

void add_ends(Table& table) {
  for (const auto& [shape, cap] : {std::pair{"rounded", Ending::round_cap}, {"square", Ending::square_cap}}) {
    table.add_ways(std::string("end-") + shape, {dead_end(cap), cup(cap)});

    // In a path it is the top of a drop-stack, whose cup may lead on in any direction.
    std::vector<Piece> ways;
    for (const std::int32_t turn : {0, -1, 1})
      ways.emplace_back(holed(dead_end(cap))).window = {{turn, -drop_stack_levels}};
    table.add_ways(std::string("end-hole-") + shape, ways);
  }
}

std::vector<Piece> build_kit() {
  Table table;
  add_level_pieces(table);
  add_slopes(table);
  add_junctions(table);
  add_ends(table);
  return std::move(table).finish();
}

}  // namespace

std::span<const Piece> kit() {
  static const std::vector<Piece> pieces = build_kit();
  return pieces;
}

std::span<const Piece> ways_of(std::string_view name) {
  static const std::map<std::string_view, std::span<const Piece>> by_name = [] {
    std::map<std::string_view, std::span<const Piece>> index;
    for (const Piece& piece : kit()) {
      std::span<const Piece>& ways = index[piece.name];
      ways = {ways.empty() ? &piece : ways.data(), ways.size() + 1};
    }
    return index;
  }();
  const auto found = by_name.find(name);
  return found == by_name.end() ? std::span<const Piece>{} : found->second;
}

const Piece& piece_named(std::string_view name) {
  return way_of(name, [](const Piece&) { return true; });
}

const Piece& way_along(std::string_view name, const std::vector<Step>& window) {
  return way_of(name, [&](const Piece& way) { return way.window == window; });
}

const Piece& gap(std::int32_t cells, std::int32_t drop) {
  constexpr std::int32_t longest = 3;
  constexpr std::int32_t deepest = 2 * levels_per_cell;
  static const std::vector<Piece> gaps = [] {
    std::vector<Piece> all;
    for (std::int32_t index = 0; index < longest * deepest; ++index) {
      Piece& piece = all.emplace_back(open_air(index / deepest + 1, index % deepest + 1));
      // The whole box under the lip, as a marble may take any arc through it.
      for (std::int32_t x = 0; x <= index / deepest; ++x)
        piece.footprint.push_back({x, 0, -(index % deepest + 1), 0});
    }
    return all;
  }();
  assert(cells >= 1 && cells <= longest && drop >= 1 && drop <= deepest);
  return gaps[static_cast<std::size_t>((cells - 1) * deepest + drop - 1)];
}

const Piece& stair() {
  static const Piece piece = [] {
    Piece step = piece_named("straight");
    step.window.front().rise = -2;
    return step;
  }();
  return piece;
}

const Piece& passage() {
  static const Piece piece = straight({0, 0});
  return piece;
}

}  // namespace marbles
