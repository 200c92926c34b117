#include "client/meshes/sweep.h"

#include <cmath>

#include "common/math/trig.h"

namespace marbles::client {
namespace {

constexpr float bevel = 0.045F;  // Metres off each face at an outer edge.

Vec2 edge_of(std::size_t face, float flare) {
  const ProfilePoint from = channel_profile.at(face);
  const ProfilePoint to = channel_profile.at(face + 1);
  return {to.side(flare) - from.side(flare), to.height - from.height};
}

/// `metres` along a face from one of the profile's points.
OutlinePoint shifted(std::size_t point, std::size_t face, float metres) {
  const Vec2 narrow = edge_of(face, 0);
  const Vec2 along = narrow * (metres / length(narrow));
  const float wide = along.z == 0 ? along.x : edge_of(face, 1).x * along.z / narrow.z;
  const ProfilePoint at = channel_profile.at(point);
  return {{at.narrow + along.x, at.wide + wide, at.height + along.z}, face};
}

std::vector<Strip> build_outline() {
  constexpr std::size_t underside = face_count - 1;
  std::vector<Strip> strips;
  for (std::size_t face = 0; face < face_count; ++face) {
    const bool rounded_start = face >= rim_face;
    const bool rounded_end = face + 1 >= rim_face && face < underside;
    const OutlinePoint from = shifted(face, face, rounded_start ? bevel : 0);
    if (rounded_start) strips.push_back({strips.back().to, from});
    strips.push_back({from, shifted(face + 1, face, rounded_end ? -bevel : 0)});
  }
  // So that a hole has the same edge above and below.
  for (const std::size_t point : {2U, 1U}) {
    const OutlinePoint split{
        {channel_profile.at(point).narrow, channel_profile.at(point).wide, -floor_thickness}, underside};
    const Strip rest{split, strips.back().to};
    strips.back().to = split;
    strips.push_back(rest);
  }
  return strips;
}

/// `outwards` is 1 at the far end of a rail and −1 at the near one.
void add_cap(std::vector<Panelling>& panels, const Station& station, Ending cap, float outwards) {
  constexpr std::int32_t steps = 8;  // For each side; an even number, so that a square has its corner.
  for (const float hand : {-1.F, 1.F}) {
    const auto spoke = [&](std::int32_t step, std::int32_t panel) {
      const Vec2 turn = direction(quarter_turn * static_cast<float>(step) / steps);
      const auto world = [&](Vec2 local) {
        return facing(station.heading, {local.z * outwards, local.x * hand});
      };
      if (cap == Ending::round_cap) return Spoke{station, world(turn), world(turn), hand};
      return Spoke{station, world(turn * (1 / std::max(turn.x, turn.z))),
                   world(panel < steps / 2 ? Vec2{1, 0} : Vec2{0, 1}), hand};
    };
    for (std::int32_t panel = 0; panel < steps; ++panel)
      panels.push_back({spoke(panel, panel), spoke(panel + 1, panel)});
  }
}

}  // namespace

const std::vector<Strip>& outline() {
  static const std::vector<Strip> strips = build_outline();
  return strips;
}

Vec3 Spoke::normal_of(const OutlinePoint& point) const {
  const Vec2 across = right_of(edge_of(point.face, station.flare));
  const float widening = (point.at.wide - point.at.narrow) * flare_rate;
  return normalized(at_height(
      normal * across.x - station.heading * (station.grade * across.z + widening * across.x), across.z));
}

Spoke spoke_at(const Station& station, float hand) {
  const Vec2 outwards = right_of(station.heading) * hand;
  return {station, outwards, outwards, hand};
}

std::vector<Panelling> sweep(const Rail& rail, float longest, bool split_straights) {
  // A seam is drawn where a lane meets another piece, and nowhere else.
  constexpr float far_from_seam = 100;
  float before = rail.front().first == Ending::port || rail.front().first == Ending::bare ? 0 : far_from_seam;
  float left = is_cap(rail.back().last) ? far_from_seam : 0;
  for (const Span& span : rail) left += span.length;

  std::vector<Panelling> panels;
  for (const Span& span : rail) {
    const bool straight = span.curvature == 0 && span.height.square == 0 && span.height.cube == 0;
    const float count =
        straight && !split_straights ? 1 : std::ceil(span.length * (1 + std::abs(span.curvature)) / longest);
    const auto spoke = [&](std::int32_t index, float hand) {
      const float along = span.length * static_cast<float>(index) / count;
      Spoke result = spoke_at(station_at(span, along), hand);
      result.flare_rate = span.flare_rate;
      result.from_start = before + along;
      result.to_end = left - along;
      return result;
    };
    for (std::int32_t index = 0; static_cast<float>(index) < count; ++index) {
      for (const float hand : {-1.F, 1.F})
        panels.push_back({spoke(index, hand), spoke(index + 1, hand), span.curvature});
    }
    before += span.length;
    left -= span.length;
  }
  if (is_cap(rail.front().first)) add_cap(panels, rail.front().start, rail.front().first, -1);
  if (is_cap(rail.back().last)) add_cap(panels, rail.back().end, rail.back().last, 1);
  return panels;
}

}  // namespace marbles::client
