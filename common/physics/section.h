#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "common/kit/profile.h"
#include "common/kit/span.h"

namespace marbles {

/// A surface as a marble's centre sees it.
struct Surface {
  Vec3 normal;
  float distance = 0;
};

/// The plane that cuts the channel at right angles through a point, folded so that the point is in the
/// right half. Its vectors are (outwards, up).
class Section {
 public:
  explicit Section(const SpanPoint& at)
      : squash_(1 / std::sqrt(1 + at.grade * at.grade)),
        flare_(at.flare),
        side_(std::abs(at.side)),
        height_(at.height),
        outwards_(at_height(right_of(at.heading) * (at.side < 0 ? -1.F : 1.F), 0)),
        up_(at_height(at.heading * -at.grade, 1) * squash_) {}

  /// The upright profile is lower by this factor when cut across a slope.
  [[nodiscard]] float squash() const { return squash_; }
  [[nodiscard]] Vec3 outwards() const { return outwards_; }
  [[nodiscard]] Vec3 up() const { return up_; }
  [[nodiscard]] Vec3 to_world(Vec2 vector) const { return outwards_ * vector.x + up_ * vector.z; }

  [[nodiscard]] bool in_solid() const {
    return side_ < half_width(flare_) && height_ > -floor_thickness &&
           height_ < surface_height(side_, flare_);
  }
  [[nodiscard]] bool in_trough() const {
    return side_ < channel_profile[rim_face].side(flare_) && height_ > 0;
  }

  /// The way to the point from the nearest place on an edge.
  [[nodiscard]] Vec2 offset_from(Vec2 from, Vec2 to) const {
    const Vec2 edge = to - from;
    const Vec2 offset = point() - from;
    return offset - edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.F, 1.F);
  }
  [[nodiscard]] Vec2 offset_from(std::size_t face) const {
    return offset_from(corner(face), corner(face + 1));
  }

  [[nodiscard]] Vec3 normal_of(std::size_t face) const {
    return normalized(to_world(right_of(corner(face + 1) - corner(face))));
  }

  [[nodiscard]] std::size_t nearest_face() const {
    std::size_t nearest = 0;
    for (std::size_t face = 1; face < face_count; ++face) {
      if (length(offset_from(face)) < length(offset_from(nearest))) nearest = face;
    }
    return nearest;
  }

  [[nodiscard]] Vec2 point() const { return {side_, height_ * squash_}; }
  [[nodiscard]] Vec2 corner(std::size_t index) const {
    return {channel_profile[index].side(flare_), channel_profile[index].height * squash_};
  }

 private:
  float squash_;
  float flare_;
  float side_;
  float height_;
  Vec3 outwards_;
  Vec3 up_;
};

/// Metres that a face moves outwards from narrow channel to wide.
constexpr float widening_of(std::size_t face) {
  const ProfilePoint from = channel_profile[face];
  const ProfilePoint to = channel_profile[face + 1];
  return (from.wide - from.narrow + to.wide - to.narrow) / 2;
}

/// Where the grade or the width changes, a marble touches ahead of or behind the section through its
/// centre. Unless the normal leans accordingly, it drifts into the surface and is lifted out for free.
/// `spread` is how far the face moves outwards for each metre along.
inline Surface leaned(Surface surface, float spread, const SpanPoint& at, const Section& section) {
  const float down = dot(surface.normal, section.up()) * section.squash();
  const float taper = spread * dot(surface.normal, section.outwards());
  const float lean = surface.distance * down * down * at.grade * at.bend + taper;
  return {normalized(surface.normal - at_height(at.heading * lean, 0)),
          surface.distance / std::sqrt(1 + taper * taper)};
}

}  // namespace marbles
