#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/endless/island.h"
#include "common/kit/piece.h"
#include "common/physics/terrain.h"

namespace marbles {

/// What a segment is made of, in whole numbers.
struct Layout {
  std::vector<Placement> placements;
  std::vector<Column> island = {};
  std::vector<std::string_view> features = {};
  bool fallback = false;
};

/// The line from one checkpoint to the next.
struct Segment {
  std::int32_t index = 0;
  Layout layout;
  Terrain terrain;
  std::uint64_t hash = 0;  ///< Of all that a marble can touch, and where.

  [[nodiscard]] Pose entry() const { return layout.placements.front().pose; }
  [[nodiscard]] Pose exit() const { return exit_of(layout.placements.back()); }
  [[nodiscard]] std::int64_t start_mm() const { return terrain.rail.front().start_mm; }
  [[nodiscard]] std::int64_t end_mm() const { return terrain.rail.back().end_mm; }
};

Segment build_segment(std::int32_t index, Layout layout, std::int64_t start_mm);

/// All the space that a layout takes.
std::vector<Claim> claims_of(const Layout& layout, std::int32_t headroom);

}  // namespace marbles
