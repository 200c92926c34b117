#pragma once

#include <cstdint>
#include <optional>

#include "common/endless/course.h"
#include "common/run/rules.h"

namespace marbles {

/// Where a marble is along the line, and how far it has been.
struct Progress {
  std::int64_t distance_mm = 0;  ///< The farthest touch that counted.
  LinePlace place = {};          ///< The station last reached, on the ground or in the air.
  std::int32_t adrift_ticks = 0;
};

struct MarblePlace {
  Cell origin;
  Vec3 position;
  std::optional<LinePlace> touched;
};

/// Follows a marble through one tick.
void advance(Progress& progress, const MarblePlace& marble, const Course& course,
             const ProgressTuning& tuning);

/// Whether it has dropped below all track that it could still reach, or been off the line for too long.
bool has_fallen(const Progress& progress, const MarblePlace& marble, const Course& course,
                const ProgressTuning& tuning);

}  // namespace marbles
