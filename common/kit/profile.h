#pragma once

#include <array>
#include <cstddef>

#include "common/math/vec.h"

// The channel's cross-section, in metres. Collision and meshes both read it from here. On a slope the
// section stays upright, so any two pieces meet face to face. `flare` runs from 0, narrow, to 1, wide.

namespace marbles {

inline constexpr float floor_thickness = 0.5F;
inline constexpr float wall_height = 0.5F;
inline constexpr float hole_radius = 0.5F;

// A tunnel's arch stands on the walls. These are of the line through the middle of its thickness.
inline constexpr float arch_half_width = 0.85F;
inline constexpr float arch_height = 1.05F;
inline constexpr float arch_thickness = 0.3F;

struct ProfilePoint {
  float narrow = 0;  ///< From the centreline.
  float wide = 0;
  float height = 0;  ///< Above the floor.

  template <typename Real>
  [[nodiscard]] constexpr auto side(Real flare) const {
    return narrow + (wide - narrow) * flare;
  }
};

/// The right half, from the middle of the floor, over the wall, to the middle of the underside.
inline constexpr std::array<ProfilePoint, 7> channel_profile{{
    {0, 0, 0},
    {0.2F, 0.4F, 0},
    {0.575F, 1.15F, 0.125F},
    {0.7F, 1.4F, wall_height},
    {1, 1.7F, wall_height},
    {1, 1.7F, -floor_thickness},
    {0, 0, -floor_thickness},
}};

/// Faces are numbered by their first point. Those before the rim form the trough.
inline constexpr std::size_t rim_face = 3;
inline constexpr std::size_t face_count = channel_profile.size() - 1;

/// To the outside of a wall.
constexpr float half_width(float flare) { return channel_profile[rim_face + 1].side(flare); }

/// The height of the channel's upper surface at `side` metres right of the centreline.
constexpr float surface_height(float side, float flare = 0) {
  for (std::size_t face = 0; face < rim_face; ++face) {
    const ProfilePoint from = channel_profile[face];
    const ProfilePoint to = channel_profile[face + 1];
    if (side <= to.side(flare)) {
      return mix(from.height, to.height, (side - from.side(flare)) / (to.side(flare) - from.side(flare)));
    }
  }
  return wall_height;
}

}  // namespace marbles
