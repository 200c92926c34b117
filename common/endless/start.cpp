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

Vec3 grid_slot(std::size_t slot, std::size_t field, float marble_radius) {
  constexpr std::array<float, 5> lanes{0, -0.22F, 0.22F, -0.44F, 0.44F};
  constexpr std::size_t most_rows = 1000;
  constexpr float closest = 0.25F;  // Metres from row to row, and from layer to layer.
  constexpr float clearance_on_slope = 0.01F;
  static_assert(2 * most_rows * lanes.size() >= max_marbles &&
                most_rows * closest < apron_cells * metres_per_cell);
  assert(slot < field && field <= max_marbles);

  const std::size_t layers = field > most_rows * lanes.size() ? 2 : 1;
  const std::size_t rows = (field + layers * lanes.size() - 1) / (layers * lanes.size());
  const float pitch = std::min(closest * most_rows / static_cast<float>(rows), 2 * closest);
  const std::size_t row = slot / lanes.size() / layers;
  const std::size_t layer = slot / lanes.size() % layers;
  const float side = lanes[slot % lanes.size()];
  const float ground = side == 0 ? 0 : surface_height(std::abs(side)) + clearance_on_slope;
  return {-metres_per_cell / 2 - (static_cast<float>(row) + static_cast<float>(layer) / 2) * pitch,
          floor_thickness + ground + marble_radius + static_cast<float>(layer) * closest, side};
}

}  // namespace marbles
