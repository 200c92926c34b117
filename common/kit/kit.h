#pragma once

#include <span>
#include <string_view>

#include "common/kit/piece.h"

namespace marbles {

/// Every piece in each distinct way that it can be mirrored and reversed. The ways share a name.
std::span<const Piece> kit();

/// All the ways of one piece, the table's own first. Empty for an unknown name.
std::span<const Piece> ways_of(std::string_view name);

/// The piece as the table gives it. The name must exist.
const Piece& piece_named(std::string_view name);

}  // namespace marbles
