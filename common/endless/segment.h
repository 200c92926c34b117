#pragma once

#include <cstdint>
#include <vector>

#include "common/endless/layout.h"
#include "common/endless/trackwork.h"
#include "common/physics/terrain.h"

namespace marbles {

/// The line from one checkpoint to the next. Its geometry is in metres from its entry cell.
struct Segment {
  std::int32_t index = 0;
  Layout layout;
  Rail rail;  ///< The way down the line, through the air too.
  std::vector<Rail>
      branches;  ///< Other ways from a fork, with the distances of the stretch that they stand for.
  Terrain terrain;
  std::uint64_t hash = 0;  ///< Of all that a marble can touch or feel, and where.

  [[nodiscard]] Cell origin() const { return terrain.origin(); }
  [[nodiscard]] Pose entry() const { return layout.placements.front().pose; }
  [[nodiscard]] Pose exit() const { return exit_of(layout.placements.back()); }
  [[nodiscard]] std::int64_t start_mm() const { return rail.front().start_mm; }
  [[nodiscard]] std::int64_t end_mm() const { return rail.back().end_mm; }

  /// The rail that a place is on.
  [[nodiscard]] const Rail& rail_at(LinePlace place) const;
};

Segment build_segment(std::int32_t index, Layout layout, std::int64_t start_mm);

/// Where a fixture stands, on the level of its cell's underside.
Vec3 position_of(const Fixture& fixture, Cell origin);

}  // namespace marbles
