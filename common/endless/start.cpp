#include "common/endless/start.h"

#include <array>
#include <cassert>
#include <cmath>

#include "common/kit/kit.h"
#include "common/kit/profile.h"
#include "common/physics/bodies.h"

namespace marbles {

std::vector<Placement> lay_apron() {
  const Piece& straight = piece_named("straight");
  std::vector<Placement> placements;
  for (std::int32_t behind = apron_cells; behind > 0; --behind) {
    placements.push_back({&straight, {facing(start_pose, Cell{-behind, 0, 0}), start_pose.heading}});
  }
  return placements;
}

Vec3 grid_slot(std::size_t slot, float marble_radius) {
  constexpr std::array<float, 5> lanes{0, -0.22F, 0.22F, -0.44F, 0.44F};
  constexpr std::size_t rows = 1000;
  constexpr float pitch = 0.25F;
  constexpr float clearance_on_slope = 0.01F;
  static_assert(2 * rows * lanes.size() >= max_marbles && rows * pitch < apron_cells * metres_per_cell);
  assert(slot < max_marbles);

  const float side = lanes[slot % lanes.size()];
  const std::size_t row = slot / lanes.size() % rows;
  const std::size_t layer = slot / lanes.size() / rows;
  const float ground = side == 0 ? 0 : surface_height(std::abs(side)) + clearance_on_slope;
  return {-metres_per_cell / 2 - static_cast<float>(row) * pitch,
          floor_thickness + ground + marble_radius + static_cast<float>(layer) * pitch, side};
}

}  // namespace marbles
