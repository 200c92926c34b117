#include "common/kit/rail.h"

#include <algorithm>
#include <cmath>

#include "common/kit/profile.h"
#include "common/math/trig.h"

namespace marbles {
namespace {

HeightCurve height_curve(const Leg& leg) {
  const float length = leg.length * metres_per_cell;
  const float mean = leg.rise / leg.length;
  return {leg.grade_in, (3 * mean - 2 * leg.grade_in - leg.grade_out) / length,
          (leg.grade_in + leg.grade_out - 2 * mean) / (length * length)};
}

/// The length with its slope, by Simpson's rule.
std::int64_t length_mm(const Span& span) {
  const auto stretch = [&](float along) { return length(Vec2{1, span.height.grade(along)}); };
  const float mean = (stretch(0) + 4 * stretch(span.length / 2) + stretch(span.length)) / 6;
  return static_cast<std::int64_t>(std::floor(span.length * mean * 1000 + 0.5F));
}

std::int32_t spans_in(const Leg& leg) {
  constexpr float widest_turn = quarter_turn / 4;
  constexpr float rounding = 1e-3F;
  return static_cast<std::int32_t>(
      std::ceil(std::max(leg.length, std::abs(leg.turn) / widest_turn) - rounding));
}

/// Appends a leg that starts where `last` ends, and leaves `last` as its final span.
void lay_leg(Rail& rail, const Leg& leg, Span& last) {
  const std::int32_t count = spans_in(leg);
  const HeightCurve height = height_curve(leg);
  last.length = leg.length * metres_per_cell / static_cast<float>(count);
  last.curvature = leg.turn / (leg.length * metres_per_cell);
  for (std::int32_t index = 0; index < count; ++index) {
    last.height = height.from(last.length * static_cast<float>(index));
    last.start = {last.end.position, last.end.heading, last.height.grade(0)};
    last.end = station_at(last, last.length);
    last.start_mm = last.end_mm;
    last.end_mm += length_mm(last);
    rail.push_back(last);
  }
}

Station entry_of(Pose pose, Cell origin) {
  const Vec2 heading = heading_of(pose);
  return {metres_from(origin, pose.cell) + at_height(heading * (-metres_per_cell / 2), floor_thickness),
          heading};
}

}  // namespace

Rail lay_rail(std::span<const Placement> placements, Cell origin, std::int64_t start_mm) {
  Rail rail;
  Span last;
  last.end_mm = start_mm;
  for (std::uint32_t index = 0; index < placements.size(); ++index) {
    std::vector<Leg> legs = placements[index].piece->legs;
    if (index > 0) {
      legs.front().grade_in =
          joint_grade(placements[index - 1].piece->legs.back().grade_out, legs.front().grade_in);
    }
    if (index + 1 < placements.size()) {
      legs.back().grade_out =
          joint_grade(legs.back().grade_out, placements[index + 1].piece->legs.front().grade_in);
    }
    // Each piece starts afresh from the grid, so rounding never adds up along the rail.
    last.end = entry_of(placements[index].pose, origin);
    last.placement = index;
    for (const Leg& leg : legs) lay_leg(rail, leg, last);
  }
  return rail;
}

const Span& span_at(const Rail& rail, std::int64_t distance_mm) {
  return *std::ranges::upper_bound(rail.begin(), rail.end() - 1, distance_mm, {}, &Span::end_mm);
}

Station station_at(const Rail& rail, std::int64_t distance_mm) {
  const Span& span = span_at(rail, distance_mm);
  const float share =
      static_cast<float>(distance_mm - span.start_mm) / static_cast<float>(span.end_mm - span.start_mm);
  return station_at(span, std::clamp(share, 0.F, 1.F) * span.length);
}

}  // namespace marbles
