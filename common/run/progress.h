#pragma once

#include <algorithm>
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

/// Moves a marble to the place that it has touched, if any, and if that counts. Returns whether it did.
inline bool count_touch(Progress& progress, const std::optional<LinePlace>& touched,
                        const ProgressTuning& tuning) {
  if (!touched || touched->mm > progress.distance_mm + tuning.reach_mm) return false;
  progress = {std::max(progress.distance_mm, touched->mm), *touched, 0};
  return true;
}

/// Slides a marble's place along the rail, to stay abreast of it in the air. It moves by the marble's `lead`
/// over its station, so it follows a flight down the line but waits where a marble leaves it sideways.
inline void drift(Progress& progress, float lead, const ProgressTuning& tuning) {
  constexpr float longest_slide = 1;  // Metres a tick: twice the terminal speed.
  const auto slide_mm = static_cast<std::int64_t>(bounded(lead, -longest_slide, longest_slide) * 1000);
  progress.place.mm = std::min(progress.place.mm + slide_mm, progress.distance_mm + tuning.reach_mm);
  ++progress.adrift_ticks;
}

/// Follows a marble through one tick, in one of those two ways.
void advance(Progress& progress, const MarblePlace& marble, const Course& course,
             const ProgressTuning& tuning);

/// Whether it has dropped below all track that it could still reach, or been off the line for too long.
bool has_fallen(const Progress& progress, const MarblePlace& marble, const Course& course,
                const ProgressTuning& tuning);

}  // namespace marbles
