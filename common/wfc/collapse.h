#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/random/rng.h"
#include "common/wfc/path.h"

namespace marbles {

struct WeightedPiece {
  const Piece* piece = nullptr;
  std::int32_t weight = 0;  ///< Zero: placed only where it is reserved.
};

struct CollapseJob {
  const Path& path;
  Pose entry;
  std::span<const WeightedPiece> pieces;
  std::int32_t headroom = 0;                  ///< Levels that a piece needs above its underside.
  std::function<bool(const Claim&)> is_free;  ///< Whether the world outside the path has room.
};

/// Chooses pieces for a path by wave function collapse: ports match, reservations are kept and nothing
/// overlaps. Empty if there is no such tiling, or if a few tries have not found one.
std::optional<std::vector<Placement>> collapse(const CollapseJob& job, Rng rng);

}  // namespace marbles
