#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/endless/island.h"
#include "common/endless/phrase.h"

namespace marbles {

/// What a segment is made of, on the grid.
struct Layout {
  std::vector<Placement> placements;     ///< The line itself, in order.
  std::vector<Trim> trims = {};          ///< One for each of those, or none at all.
  std::vector<Placement> attached = {};  ///< Branches and cups.
  std::vector<Fixture> fixtures = {};
  std::vector<Claim> air = {};
  std::vector<Column> island = {};
  std::vector<std::string_view> features = {};
  bool fallback = false;
  bool has_booked_deck = false;

  [[nodiscard]] Trim trim_of(std::size_t placement) const {
    return trims.empty() ? Trim{} : trims[placement];
  }
};

/// A phrase in its place, with the pieces that were chosen for its path.
Layout lay_out(const Phrase& phrase, std::vector<Placement> placements);

/// All the space that a layout takes.
std::vector<Claim> claims_of(const Layout& layout, std::int32_t headroom);

/// The rock of a cave over one cell of track.
std::vector<Column> cave_columns(Pose pose);

}  // namespace marbles
