#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "common/endless/course.h"
#include "common/loop/loop.h"

namespace marbles {

/// A hole that leads from one place of a lap to another. Both are distances from the start line.
struct Drop {
  std::int64_t hole_mm = 0;
  std::int64_t landing_mm = 0;
  bool is_on_ring = false;  ///< A marble must jump to stay up. The others are at the end of a spur.
};

/// A hole, and the air under it.
struct Chute {
  Vec3 top;               ///< The middle of the hole.
  float bottom = 0;       ///< The height of the track under it, or its own if there is none.
  bool ends_way = false;  ///< The track goes no further.
};

/// A loop as marbles race on it. No piece has moved, but fans and steep climbs have zones, and each siding
/// ends in a pocket.
struct LoopTrack {
  Loop loop;
  Segment lap;  ///< The first. Its terrain serves for all, since they lie in one place.
  std::vector<Drop> drops;
  std::vector<Chute> chutes;
  std::vector<Vec3> pockets;         ///< The middle of each one's bottom.
  std::vector<Vec3> junction_spans;  ///< Where each starts.

  /// Whether a span of any lap is in a piece where ways part or join, and so lacks a wall.
  [[nodiscard]] bool is_in_junction(const Span& span) const;

  [[nodiscard]] std::int64_t lap_mm() const { return lap.end_mm(); }

  /// Where the lap that holds a distance starts.
  [[nodiscard]] std::int64_t lap_start_mm(std::int64_t mm) const {
    return mm - (mm % lap_mm() + lap_mm()) % lap_mm();
  }
};

/// The loop must be sound.
std::shared_ptr<const LoopTrack> lay_loop_track(Loop loop);

/// A course with a lap for each segment. Segment 0 is the lap that ends at the start line.
Course course_of(const CourseTuning& tuning, const std::shared_ptr<const LoopTrack>& track);

}  // namespace marbles
