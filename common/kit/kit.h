#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <string_view>

#include "common/kit/piece.h"

namespace marbles {

/// Every channel piece in each distinct way that it can be driven. The ways of a piece share its name.
std::span<const Piece> kit();

/// All the ways of one piece, the table's own first. Empty for an unknown name.
std::span<const Piece> ways_of(std::string_view name);

/// The piece as the table gives it. The name must exist.
const Piece& piece_named(std::string_view name);

/// The first way of a piece that passes `test`. There must be one.
template <typename Test>
const Piece& way_of(std::string_view name, Test test) {
  const std::span<const Piece> ways = ways_of(name);
  const auto way = std::ranges::find_if(ways, test);
  assert(way != ways.end());
  return *way;
}

/// The way of a piece that stands for these steps. There must be one.
const Piece& way_along(std::string_view name, const std::vector<Step>& window);

/// Stands in a path for a level cell that another piece provides, as at a crossing. It takes no space.
const Piece& passage();

/// Stands in a path for open air, from a narrow lip down to a wide catch. It has no name, and up to three
/// cells.
const Piece& gap(std::int32_t cells, std::int32_t drop);

/// A straight after which the track goes on a step lower.
const Piece& stair();

}  // namespace marbles
