#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "common/loop/loop_track.h"
#include "common/watch/racer.h"
#include "common/watch/respawn_spots.h"

// What a race does in another way on a loop, where every lap lies in the same place and the origin never
// moves.

namespace marbles {

/// A larger field would queue at a drop-stack for longer than a race waits.
inline constexpr std::size_t max_loop_marbles = 200;
inline constexpr std::int32_t max_laps = 99;
inline constexpr std::int32_t usual_laps = 3;

/// The rules of the line, with a lift that pulls marbles up a steep climb.
Rules with_loop_zones(Rules rules);

/// Where a marble stands at the start. The rows follow the track backwards, and leave out its holes.
struct GridPlace {
  std::int64_t mm = 0;
  Vec3 position;
};
GridPlace grid_place_on(const LoopTrack& track, std::uint32_t grid, float marble_radius);

/// The terrain knows only how far round a lap a touch is. This adds the laps that the racer has done. A touch
/// on quite another stretch does not count, unless that crosses the racer's own just there. One under a hole
/// that the racer has come down does, and moves its progress there.
std::optional<LinePlace> count_laps_in(std::optional<LinePlace> touch, const LoopTrack& track, Racer& racer,
                                       Vec3 position);

/// A hole draws a marble in where the track ends, and lowers it straight onto the track below. In a free fall
/// it would miss that, or bounce off it.
void feel_chutes(const LoopTrack& track, Bodies& bodies, std::size_t slot, Progress& progress);

/// On nearly level track, a little way back from where a racer came to grief and never past it.
Spot spot_on_loop(const LoopTrack& track, const Progress& progress, std::uint64_t turn);

}  // namespace marbles
