#include "common/run/progress.h"

#include <algorithm>

namespace marbles {

void advance(Progress& progress, const MarblePlace& marble, const Course& course,
             const ProgressTuning& tuning) {
  if (!count_touch(progress, marble.touched, tuning))
    drift(progress, ahead_of(course.station_at(progress.place, marble.origin), marble.position), tuning);
}

bool has_fallen(const Progress& progress, const MarblePlace& marble, const Course& course,
                const ProgressTuning& tuning) {
  if (progress.adrift_ticks == 0) return false;
  if (progress.adrift_ticks >= tuning.adrift_ticks) return true;

  const auto is_below = [&](const Span& span, const Segment& segment) {
    const float floor = span.end.position.y + metres_from(marble.origin, segment.origin()).y;
    return marble.position.y < floor - tuning.fall_depth;
  };
  return course.all_spans(std::min(progress.place.mm, progress.distance_mm),
                          progress.distance_mm + tuning.reach_mm, is_below);
}

}  // namespace marbles
