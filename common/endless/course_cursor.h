#pragma once

#include <cstdint>

#include "common/endless/course.h"
#include "common/math/packed_vec.h"

namespace marbles {

/// A place on the line, found.
struct RailPoint {
  const Span* span = nullptr;
  float along = 0;
  Vec3 shift;  ///< From the cursor's origin to that of the span's segment.
};

/// Finds places as `Course` does, but starts from the last one. That is much faster for a field in its order.
/// The course must not change meanwhile.
class CourseCursor {
 public:
  /// Its stations are in metres from `origin`.
  CourseCursor(const Course& course, Cell origin) : course_(course), origin_(origin) {}

  const Segment& segment_at(std::int64_t mm) {
    if (mm < from_mm_ || mm >= to_mm_) [[unlikely]]
      enter(mm);
    return *segment_;
  }

  RailPoint find(LinePlace place) {
    const Segment& segment = segment_at(place.mm);
    const Span* span = nullptr;
    if (segment.branches.empty() || &segment.rail_at(place) == &segment.rail) {
      while (span_->end_mm <= place.mm && span_ != &segment.rail.back()) ++span_;
      while (span_ != segment.rail.data() && (span_ - 1)->end_mm > place.mm) --span_;
      span = span_;
    } else {
      span = &span_at(segment.rail_at(place), place.mm);
    }
    return {span, along_at(*span, place.mm), shift_};
  }

 private:
  void enter(std::int64_t mm);

  const Course& course_;
  Cell origin_;
  const Segment* segment_ = nullptr;
  std::int64_t from_mm_ = 0;  ///< The distances for which that is the segment.
  std::int64_t to_mm_ = 0;
  Vec3 shift_;
  const Span* span_ = nullptr;  ///< On its main rail.
};

/// The station of each lane's point, without its zone.
template <typename Real>
BasicStation<Real> stations_at(const PerLane<Real, RailPoint>& points) {
  const auto each = [&](auto value_of) {
    return gather<Real>([&](std::size_t lane) { return value_of(*points[lane].span); });
  };
  const SpanShape<Real> shape{
      .start = {unpack<Real>([&](std::size_t lane) { return points[lane].span->start.position; }),
                {each([](const Span& span) { return span.start.heading.x; }),
                 each([](const Span& span) { return span.start.heading.z; })},
                0,
                each([](const Span& span) { return span.start.flare; })},
      .curvature = each([](const Span& span) { return span.curvature; }),
      .height = {each([](const Span& span) { return span.height.linear; }),
                 each([](const Span& span) { return span.height.square; }),
                 each([](const Span& span) { return span.height.cube; })},
      .flare_rate = each([](const Span& span) { return span.flare_rate; })};
  BasicStation<Real> stations =
      station_on(shape, gather<Real>([&](std::size_t lane) { return points[lane].along; }));
  stations.position += unpack<Real>([&](std::size_t lane) { return points[lane].shift; });
  return stations;
}

}  // namespace marbles
