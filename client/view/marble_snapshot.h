#pragma once

#include <memory>
#include <optional>

#include "common/pilot/viewpoint.h"
#include "common/watch/race.h"

namespace marbles::client {

/// The marble that is being watched, after one tick of a run or a race.
struct MarbleSnapshot {
  Viewpoint view;
  Touch touch;
  Controls controls;
  std::int32_t tick = 0;
  std::int64_t distance_mm = 0;
  std::int32_t respawn_in = 0;
  std::optional<std::int32_t> clock_ticks = {};
  float hit_speed = 0;  ///< Of the hardest hit between marbles nearby, less for its distance.
  bool has_milestones = true;
  std::shared_ptr<const LoopTrack> loop = {};  ///< Null on the endless line.
};

/// Where a stage ends. It is empty for another goal, and until the line has been made that far.
std::optional<std::int64_t> finish_mm_of(const Run& run);

MarbleSnapshot snapshot_of(const Run& run);
MarbleSnapshot snapshot_of(const Race& race, std::uint32_t grid);

}  // namespace marbles::client
