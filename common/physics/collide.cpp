#include "common/physics/collide.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/kit/profile.h"

namespace marbles {
namespace {

/// Metres. Nearer to a surface than this, the direction from it is noise.
constexpr float on_surface = 1e-5F;

/// The plane that cuts the channel at right angles through a point, folded so that the point is in the
/// right half. Its vectors are (outwards, up).
struct Section {
  Vec2 point;
  float squash;  ///< The upright profile is lower by this factor when cut across a slope.
  float flare;
  Vec3 outwards;
  Vec3 up;

  [[nodiscard]] Vec2 corner(std::size_t index) const {
    return {channel_profile[index].side(flare), channel_profile[index].height * squash};
  }
  [[nodiscard]] Vec3 to_world(Vec2 vector) const { return outwards * vector.x + up * vector.z; }

  /// The way from the nearest place on a face to the point.
  [[nodiscard]] Vec2 offset_from(std::size_t face) const {
    const Vec2 edge = corner(face + 1) - corner(face);
    const Vec2 offset = point - corner(face);
    return offset - edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.F, 1.F);
  }

  [[nodiscard]] Vec3 normal_of(std::size_t face) const {
    return normalized(to_world(right_of(corner(face + 1) - corner(face))));
  }
};

Section section_at(const SpanPoint& at) {
  const float squash = 1 / std::sqrt(1 + at.grade * at.grade);
  return {{std::abs(at.side), at.height * squash},
          squash,
          at.flare,
          at_height(right_of(at.heading) * (at.side < 0 ? -1.F : 1.F), 0),
          at_height(at.heading * -at.grade, 1) * squash};
}

bool inside_profile(const SpanPoint& at) {
  const float side = std::abs(at.side);
  return side < half_width(at.flare) && at.height > -floor_thickness &&
         at.height < surface_height(side, at.flare);
}

std::size_t nearest_face(const Section& section) {
  std::array<float, face_count> distances{};
  for (std::size_t face = 0; face < face_count; ++face) distances[face] = length(section.offset_from(face));
  return static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
}

/// For a centre that is `before` metres short of an exposed start.
void collide_cut_face(const SpanPoint& at, float before, float reach, Contacts& contacts) {
  const Section section = section_at(at);
  Vec3 offset = at_height(at.heading * -before, 0);
  if (!inside_profile(at)) offset += section.to_world(section.offset_from(nearest_face(section)));
  if (length(offset) < reach) contacts.add({normalized(offset), length(offset)});
}

/// Where the grade changes, a marble touches the floor ahead of or behind the section through its centre.
/// Unless the normal leans accordingly, the marble drifts into the floor and is lifted out for free.
Vec3 leaned(Vec3 normal, float distance, const SpanPoint& at, const Section& section) {
  if (at.bend == 0) return normal;
  const float reach_down = dot(normal, section.up) * section.squash;
  return normalized(normal -
                    at_height(at.heading * (distance * reach_down * reach_down * at.grade * at.bend), 0));
}

}  // namespace

void collide(const Span& span, Vec3 centre, float reach, Contacts& contacts) {
  if (!is_abreast(span, centre)) {
    const float before = -ahead_of(span.start, centre);
    if (span.first == Ending::bare && before > 0)
      collide_cut_face(locate(span, centre), before, reach, contacts);
    return;
  }

  const SpanPoint at = locate(span, centre);
  const Section section = section_at(at);
  const auto add = [&](std::size_t face, Vec3 normal, float distance) {
    contacts.add(
        {normal, distance, face <= rim_face ? std::optional(distance_at(span, at.along)) : std::nullopt});
  };

  if (inside_profile(at)) {
    const std::size_t face = nearest_face(section);
    add(face, section.normal_of(face), -length(section.offset_from(face)));
    return;
  }
  const bool in_trough = section.point.x < channel_profile[rim_face].side(at.flare) && at.height > 0;
  for (std::size_t face = 0; face < (in_trough ? rim_face : face_count); ++face) {
    const Vec2 offset = section.offset_from(face);
    if (dot(offset, offset) >= reach * reach) continue;
    const float distance = length(offset);
    const Vec3 normal =
        distance > on_surface ? section.to_world(offset * (1 / distance)) : section.normal_of(face);
    add(face, leaned(normal, distance, at, section), distance);
  }
}

void collide(const Box& block, Vec3 centre, float reach, Contacts& contacts) {
  const Vec3 offset = centre - nearest_in(block, centre);
  if (dot(offset, offset) >= reach * reach) return;
  if (const float distance = length(offset); distance > on_surface) {
    contacts.add({offset * (1 / distance), distance});
    return;
  }
  // Blocks stand side by side, so leaving by a flank may lead into the next one. Top and bottom are open.
  const float below_top = block.high.y - centre.y;
  const float above_bottom = centre.y - block.low.y;
  contacts.add(below_top <= above_bottom ? Contact{world_up, -below_top} : Contact{-world_up, -above_bottom});
}

}  // namespace marbles
