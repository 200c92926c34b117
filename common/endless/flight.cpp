#include "common/endless/flight.h"

#include <algorithm>
#include <cmath>

#include "common/kit/kit.h"

namespace marbles {
namespace {

std::int32_t cells_in(float metres) { return static_cast<std::int32_t>(std::ceil(metres / metres_per_cell)); }

}  // namespace

std::int32_t run_out_cells(float speed, const WorstCase& worst) {
  return cells_in((speed * speed - worst.tightest_turn * worst.tightest_turn) / (2 * worst.braking));
}

Phrase fly(const Flight& flight, const CourseTuning& tuning) {
  const WorstCase& worst = tuning.worst;
  const float drop = static_cast<float>(flight.drop) * metres_per_level;
  const float seconds =
      (worst.jump + std::sqrt(worst.jump * worst.jump + 2 * worst.gravity * drop)) / worst.gravity;
  // Lifted, a marble may reach the far side as high as it began, so the whole fall is still to come.
  const bool lifted = flight.zone == Zone::lift;
  const std::int32_t catch_cells = cells_in(worst.fastest * seconds) - (lifted ? 0 : flight.gap_cells);
  const std::int32_t top = tuning.headroom + (lifted ? levels_per_cell : 0);

  Phrase phrase;
  phrase.reserve(gap(flight.gap_cells, flight.drop), 1, {flight.zone});
  for (std::int32_t x = 0; lifted && x < flight.gap_cells; ++x)
    phrase.air.push_back({x, 0, tuning.headroom, top});
  phrase.reserve(piece_named("straight-wide"), catch_cells, {Zone::shock});
  clear_air(phrase, catch_cells, top, tuning.headroom);
  return phrase.reserve(ways_of("funnel").back())
      .runway(std::max(run_out_cells(worst.fastest, worst) - 2, 0));
}

void clear_air(Phrase& phrase, std::int32_t cells, std::int32_t level, std::int32_t headroom) {
  const std::vector<Pose> poses = poses_along(phrase.path, {});
  for (const Pose& pose :
       std::span(poses).last(static_cast<std::size_t>(cells) + 1).first(static_cast<std::size_t>(cells))) {
    if (const std::int32_t low = pose.cell.level + headroom; low < level)
      phrase.air.push_back({pose.cell.x, pose.cell.z, low, level});
  }
}

}  // namespace marbles
