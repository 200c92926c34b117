#include "common/run/progress.h"

#include <algorithm>

namespace marbles {
namespace {

/// Slides a place along the rail to stay abreast of a marble in the air. It moves by the marble's lead over
/// the station, so it follows a flight down the line but waits where a marble leaves it sideways.
std::int64_t follow(LinePlace place, const MarblePlace& marble, const Course& course) {
  constexpr float longest_slide = 1;  // Metres a tick: twice the terminal speed.
  const float lead = ahead_of(course.station_at(place, marble.origin), marble.position);
  return place.mm + static_cast<std::int64_t>(std::clamp(lead, -longest_slide, longest_slide) * 1000);
}

}  // namespace

void advance(Progress& progress, const MarblePlace& marble, const Course& course,
             const ProgressTuning& tuning) {
  const std::int64_t reach_mm = progress.distance_mm + tuning.reach_mm;
  if (marble.touched && marble.touched->mm <= reach_mm) {
    progress = {std::max(progress.distance_mm, marble.touched->mm), *marble.touched, 0};
  } else {
    progress.place.mm = std::min(follow(progress.place, marble, course), reach_mm);
    ++progress.adrift_ticks;
  }
}

bool has_fallen(const Progress& progress, const MarblePlace& marble, const Course& course,
                const ProgressTuning& tuning) {
  if (progress.adrift_ticks == 0) return false;
  if (progress.adrift_ticks >= tuning.adrift_ticks) return true;

  bool below_all = true;
  const std::int64_t from_mm = std::min(progress.place.mm, progress.distance_mm);
  course.for_each_span(
      from_mm, progress.distance_mm + tuning.reach_mm, [&](const Span& span, const Segment& segment) {
        const float floor = span.end.position.y + metres_from(marble.origin, segment.origin()).y;
        below_all = below_all && marble.position.y < floor - tuning.fall_depth;
      });
  return below_all;
}

}  // namespace marbles
