#include "common/watch/respawn_spots.h"

#include <algorithm>

#include "common/random/hasher.h"

namespace marbles {
namespace {

constexpr std::int64_t runway_mm = 4000;

/// From 0 up to `range`. Steps of the golden ratio leave each turn far from the last few.
std::int64_t spread(std::uint64_t turn, std::int64_t range) {
  return static_cast<std::int64_t>((turn * golden_step) >> 48U) * range / 65536;
}

bool is_runway(const Span& span) {
  return span.curvature == 0 && span.start.position.y == span.end.position.y && span.start.grade == 0 &&
         span.height.square == 0 && span.end.flare == 0 && span.start.flare == 0 && span.zone == Zone::none &&
         !span.airborne && !span.hole && span.last == Ending::port && span.first == Ending::port;
}

}  // namespace

float lane_of(std::uint64_t turn) {
  return 0.16F * static_cast<float>(static_cast<std::int32_t>((turn + 1) % 3) - 1);
}

Spot spot_at_checkpoint(const Segment& segment, std::int64_t farthest_mm, std::uint64_t turn) {
  // The apron has no checkpoint, and is all runway.
  const std::int64_t mm = segment.index == 0 ? farthest_mm : segment.start_mm() + spread(turn, runway_mm);
  return {std::min(mm, farthest_mm), lane_of(turn)};
}

Spot spot_around(const Course& course, std::int64_t anchor_mm, std::int64_t lead_mm, std::size_t field,
                 std::uint64_t turn) {
  const std::int64_t range_mm = 10'000 + 350 * static_cast<std::int64_t>(field);
  // Half of the window is left for falling behind again.
  const std::int64_t rear_mm = course.segment((course.first_index() + course.last_index()) / 2).start_mm();
  const std::int64_t behind_mm = std::clamp<std::int64_t>(anchor_mm - rear_mm, 0, range_mm * 7 / 10);
  const std::int64_t ahead_mm = std::clamp<std::int64_t>(lead_mm - anchor_mm, 0, range_mm * 3 / 10);
  const std::int64_t share = spread(turn, 10'000) - 7000;
  const std::int64_t wanted_mm =
      std::max(anchor_mm, rear_mm) + (share < 0 ? share * behind_mm / 7000 : share * ahead_mm / 3000);

  const Segment& segment = course.segment_at(wanted_mm);
  const Span* span = &span_at(segment.rail, wanted_mm);
  while (span != segment.rail.data() && !(is_runway(*span) && is_runway(*(span - 1)))) --span;
  if (span != segment.rail.data()) --span;
  return {
      std::min(span->start_mm + spread(scramble(turn), runway_mm / 2), std::max(wanted_mm, span->start_mm)),
      lane_of(turn)};
}

}  // namespace marbles
