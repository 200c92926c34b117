#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "common/kit/profile.h"
#include "common/kit/span.h"

namespace marbles {

/// A surface as a marble's centre sees it.
template <typename Real>
struct Surface {
  BasicVec3<Real> normal;
  Real distance = 0;
};

/// The plane that cuts the channel at right angles through a point, folded so that the point is in the
/// right half. Its vectors are (outwards, up).
template <typename Real>
class Section {
 public:
  explicit Section(const BasicSpanPoint<Real>& at)
      : squash_(for_any(at.grade != 0) ? 1 / square_root(1 + at.grade * at.grade) : 1),
        flare_(at.flare),
        side_(magnitude(at.side)),
        height_(at.height),
        outwards_(at_height(right_of(at.heading) * either(at.side < 0, -1, 1), 0)),
        up_(at_height(at.heading * -at.grade, 1) * squash_) {}

  /// The upright profile is lower by this factor when cut across a slope.
  [[nodiscard]] Real squash() const { return squash_; }
  [[nodiscard]] BasicVec3<Real> outwards() const { return outwards_; }
  [[nodiscard]] BasicVec3<Real> up() const { return up_; }
  [[nodiscard]] BasicVec3<Real> to_world(BasicVec2<Real> vector) const {
    return outwards_ * vector.x + up_ * vector.z;
  }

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

  [[nodiscard]] BasicVec2<Real> point() const { return {side_, height_ * squash_}; }
  [[nodiscard]] BasicVec2<Real> corner(std::size_t index) const {
    return {channel_profile[index].side(flare_), channel_profile[index].height * squash_};
  }

 private:
  Real squash_;
  Real flare_;
  Real side_;
  Real height_;
  BasicVec3<Real> outwards_;
  BasicVec3<Real> up_;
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
template <typename Real>
inline Surface<Real> leaned(const Surface<Real>& surface, Real spread, const BasicSpanPoint<Real>& at,
                            const Section<Real>& section) {
  const Real down = dot(surface.normal, section.up()) * section.squash();
  const Real taper = spread * dot(surface.normal, section.outwards());
  const Real lean = surface.distance * down * down * at.grade * at.bend + taper;
  return {normalized(surface.normal - at_height(at.heading * lean, 0)),
          for_any(taper != 0) ? surface.distance / square_root(1 + taper * taper) : surface.distance};
}

}  // namespace marbles
