#pragma once

#include <cstddef>
#include <cstdint>

#include "common/math/vec.h"

namespace marbles::client {

/// The rows of `client/meshes/landmarks.cpp`.
inline constexpr std::size_t landmark_kinds = 24;

/// Something so far away that it keeps its place in the sky, such as a planet or a lighthouse.
struct Landmark {
  std::size_t kind = 0;
  std::uint64_t variant = 0;  ///< Seeds its colours and details.
  Vec3 direction;             ///< A unit vector from the eye.
  float size = 0;             ///< Radians from its middle to its edge.
  float opacity = 1;

  friend bool operator==(const Landmark&, const Landmark&) = default;
};

}  // namespace marbles::client
