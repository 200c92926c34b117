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
  return {leg.in.grade, (3 * mean - 2 * leg.in.grade - leg.out.grade) / length,
          (leg.in.grade + leg.out.grade - 2 * mean) / (length * length)};
}

/// The length with its slope, by Simpson's rule.
std::int64_t length_mm(const HeightCurve& height, float metres) {
  const auto stretch = [&](float along) { return length(Vec2{1, height.grade(along)}); };
  const float mean = (stretch(0) + 4 * stretch(metres / 2) + stretch(metres)) / 6;
  return static_cast<std::int64_t>(std::floor(metres * mean * 1000 + 0.5F));
}

std::int32_t spans_in(const Leg& leg) {
  constexpr float widest_turn = quarter_turn / 4;
  constexpr float rounding = 1e-3F;
  return static_cast<std::int32_t>(
      std::ceil(std::max(leg.length, std::abs(leg.turn) / widest_turn) - rounding));
}

/// Appends a leg that starts where `last` ends, and leaves `last` as its final span.
void lay_leg(Rail& rail, const Leg& leg, Span& last) {
  const auto count = static_cast<float>(spans_in(leg));
  const HeightCurve height = height_curve(leg);
  last.length = leg.length * metres_per_cell / count;
  last.curvature = leg.turn / (leg.length * metres_per_cell);
  last.flare_rate = (leg.out.flare - leg.in.flare) / (leg.length * metres_per_cell);
  for (std::int32_t index = 0; index < spans_in(leg); ++index) {
    const float along = last.length * static_cast<float>(index);
    last.height = height.from(along);
    last.start = {last.end.position, last.end.heading, last.height.grade(0),
                  leg.in.flare + last.flare_rate * along};
    last.end = station_at(last, last.length);
    last.start_mm = last.end_mm;
    last.end_mm += length_mm(last.height, last.length);
    rail.push_back(last);
  }
}

/// What `lay_leg` adds to the distance.
std::int64_t length_mm(const Leg& leg) {
  const std::int32_t count = spans_in(leg);
  const HeightCurve height = height_curve(leg);
  const float metres = leg.length * metres_per_cell / static_cast<float>(count);
  std::int64_t total = 0;
  for (std::int32_t index = 0; index < count; ++index)
    total += length_mm(height.from(metres * static_cast<float>(index)), metres);
  return total;
}

/// Sets `legs` to those of the path through one piece of a row, with the grades eased where it joins others.
void ease_legs(std::span<const Placement> row, std::size_t index, std::vector<Leg>& legs) {
  const Piece& piece = *row[index].piece;
  legs = piece.lanes.front().legs;
  if (index > 0) legs.front().in.grade = joint_grade(row[index - 1].piece->exit(), piece.entry());
  if (index + 1 < row.size())
    legs.back().out.grade = joint_grade(piece.exit(), row[index + 1].piece->entry());
}

/// Each lane starts afresh from the grid, so rounding never adds up along a row.
Rail lay_lane(const Lane& lane, Pose pose, Cell origin) {
  const Vec2 heading = heading_of(pose);
  Span last;
  last.end = {metres_from(origin, pose.cell) +
                  at_height(facing(heading, lane.start) * metres_per_cell, floor_thickness),
              facing(heading, lane.heading)};
  last.airborne = lane.airborne;
  Rail rail;
  for (const Leg& leg : lane.legs) lay_leg(rail, leg, last);
  rail.front().first = lane.first;
  rail.back().last = lane.last;
  if (lane.hole) rail.front().hole = *lane.hole * metres_per_cell;
  return rail;
}

}  // namespace

std::vector<Part> lay_parts(std::span<const Placement> row, Cell origin) {
  std::vector<Part> parts;
  parts.reserve(row.size());
  for (std::size_t index = 0; index < row.size(); ++index) {
    const auto [piece, pose] = row[index];
    Lane path = piece->lanes.front();
    ease_legs(row, index, path.legs);

    Part& part = parts.emplace_back(Part{row[index], {}});
    part.lanes.push_back(lay_lane(path, pose, origin));
    for (const Lane& branch : std::span(piece->lanes).subspan(1))
      part.lanes.push_back(lay_lane(branch, pose, origin));
  }
  return parts;
}

std::int64_t length_mm_of(std::span<const Placement> row) {
  std::int64_t total = 0;
  std::vector<Leg> legs;
  for (std::size_t index = 0; index < row.size(); ++index) {
    ease_legs(row, index, legs);
    for (const Leg& leg : legs) total += length_mm(leg);
  }
  return total;
}

const Span& span_at(const Rail& rail, std::int64_t distance_mm) {
  return *std::ranges::upper_bound(rail.begin(), rail.end() - 1, distance_mm, {}, &Span::end_mm);
}

Station station_at(const Rail& rail, std::int64_t distance_mm) {
  const Span& span = span_at(rail, distance_mm);
  return station_at(span, along_at(span, distance_mm));
}

std::optional<float> offset_from(const Rail& rail, Vec3 point) {
  std::optional<float> nearest;
  for (const Span& span : rail) {
    if (!is_abreast(span, point)) continue;
    const float side = std::abs(locate(span, point).side);
    nearest = std::min(nearest.value_or(side), side);
  }
  return nearest;
}

}  // namespace marbles
