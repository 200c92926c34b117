#pragma once

#include <cstddef>
#include <vector>

#include "client/scene/mesh.h"
#include "common/kit/profile.h"
#include "common/kit/rail.h"

// A channel's surface is half of its outline, swept along each side of a rail and around its caps.

namespace marbles::client {

/// A point of the outline.
struct OutlinePoint {
  ProfilePoint at;
  std::size_t face = 0;  ///< The one whose normal it has.
};

/// The outline between two points. A bevel belongs to the face that it leads to.
struct Strip {
  OutlinePoint from;
  OutlinePoint to;
};

/// The collision profile, with its outer edges rounded off and its underside split like its floor.
const std::vector<Strip>& outline();

/// One position of the half outline.
struct Spoke {
  Station station;
  Vec2 reach;      ///< Where a metre of the outline's `side` goes.
  Vec2 normal;     ///< The way that the outer wall faces.
  float hand = 1;  ///< −1 on the left, 1 on the right.
  float flare_rate = 0;
  float from_start = 1;
  float to_end = 1;

  [[nodiscard]] Vec3 position_of(const ProfilePoint& point) const {
    return station.position + at_height(reach * point.side(station.flare), point.height);
  }
  [[nodiscard]] Vec3 normal_of(const OutlinePoint& point) const;
};

/// The surface between two spokes.
struct Panelling {
  Spoke near;
  Spoke far;
  float curvature = 0;
};

/// Both sides of a rail, with its caps. No panel on a curve is longer than `longest` metres, and with
/// `split_straights` none at all.
std::vector<Panelling> sweep(const Rail& rail, float longest, bool split_straights);

Spoke spoke_at(const Station& station, float hand);

}  // namespace marbles::client
