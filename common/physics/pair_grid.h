#pragma once

#include <cstddef>
#include <optional>

#include "common/physics/pairs.h"
#include "common/physics/tuning.h"

namespace marbles {

/// Metres between centres. It finds every pair that closes at up to 10 m/s, and most that are faster.
inline constexpr float search_reach = 0.3F;

/// Marbles are searched where they will be halfway through the tick, which is this far on.
inline Vec3 stride_of(const Bodies& bodies, std::size_t marble) {
  return bodies.velocity[marble] * (seconds_per_tick / 2);
}

/// Sets the pairs of `neighbours` to all among its marbles: by their second marble, then by the cell of the
/// first, and then from the latest first marble back. Returns the box that the marbles can reach, if there
/// are any.
std::optional<Box> find_pairs(Neighbours& neighbours, const Bodies& bodies, float marble_radius,
                              std::size_t lanes);

}  // namespace marbles
