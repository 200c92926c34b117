#pragma once

#include <array>
#include <cstddef>

// The channel's cross-section, in metres. Collision and meshes both read it from here. On a slope the
// section stays upright, so any two pieces meet face to face.

namespace marbles {

struct ProfilePoint {
  float side = 0;    ///< From the centreline.
  float height = 0;  ///< Above the floor.
};

inline constexpr float floor_thickness = 0.5F;
inline constexpr float wall_height = 0.5F;
inline constexpr float channel_half_width = 1;

/// The right half, from the middle of the floor, over the wall, to the middle of the underside.
inline constexpr std::array<ProfilePoint, 7> channel_profile{{
    {0, 0},
    {0.2F, 0},
    {0.575F, 0.125F},
    {0.7F, wall_height},
    {channel_half_width, wall_height},
    {channel_half_width, -floor_thickness},
    {0, -floor_thickness},
}};

/// Faces are numbered by their first point. Those before the rim form the trough.
inline constexpr std::size_t rim_face = 3;

/// The height of the channel's upper surface at `side` metres right of the centreline.
constexpr float surface_height(float side) {
  for (std::size_t face = 0; face < rim_face; ++face) {
    const ProfilePoint from = channel_profile[face];
    const ProfilePoint to = channel_profile[face + 1];
    if (side <= to.side) {
      return from.height + (to.height - from.height) * (side - from.side) / (to.side - from.side);
    }
  }
  return wall_height;
}

}  // namespace marbles
