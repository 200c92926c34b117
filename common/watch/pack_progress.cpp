#include "common/watch/pack_progress.h"

#include <algorithm>

#include "common/endless/course_cursor.h"
#include "common/kit/profile.h"
#include "common/math/lane_choice.h"

namespace marbles {
namespace {

/// The first of some racers, as many as `Real` has lanes.
template <typename Real>
void follow_some(const Pack& pack, std::span<Racer> racers, std::span<const std::size_t> slots,
                 CourseCursor& cursor) {
  const auto stations = [&] {
    PerLane<Real, RailPoint> points;
    for (std::size_t lane = 0; lane < points.size(); ++lane)
      points[lane] = cursor.find(racers[slots[lane]].progress.place);
    return stations_at<Real>(points);
  };
  const BasicVec3<Real> position =
      gather_vectors<Real>([&](std::size_t lane) { return pack.bodies.position[slots[lane]]; });
  const Real lead = ahead_of(stations(), position);
  for (std::size_t lane = 0; lane < width_of<Real>; ++lane)
    drift(racers[slots[lane]].progress, in_lane(lead, lane), pack.rules.progress);

  const Truth<Real> carried =
      gather_truth<Real>([&](std::size_t lane) { return pack.bodies.touch[slots[lane]].carried; });
  if (!for_any(carried)) return;
  for_each_bit(bits_of(carried && length(position - stations().position) < half_width(1)),
               [&](std::size_t lane) {
                 Progress& progress = racers[slots[lane]].progress;
                 progress = {std::max(progress.distance_mm, progress.place.mm), progress.place};
               });
}

}  // namespace

void follow_adrift(const Pack& pack, std::span<Racer> racers, std::span<const std::size_t> slots) {
  CourseCursor cursor(pack.course, pack.bodies.origin);
  split_into_lanes(pack.lanes, 0, slots.size(), [&]<typename Real>(std::size_t first, std::size_t end) {
    for (; first < end; first += width_of<Real>)
      follow_some<Real>(pack, racers, slots.subspan(first), cursor);
  });
}

}  // namespace marbles
