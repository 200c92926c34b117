#pragma once

#include <span>

#include "common/watch/racer.h"

// The autopilot among other marbles. It looks around every few ticks, and `drive_pack` follows that in each.

namespace marbles {

/// The field as its pilots see it, from the front to the back as of the last sort.
struct Pack {
  const Rules& rules;
  const Course& course;
  const Bodies& bodies;
  std::span<const Racer> racers;
  std::int64_t lead_mm = 0;
  std::int32_t tick = 0;
  bool leader_holds_back = true;
  std::size_t lanes = 1;  ///< As an `Executor` has them.
};

/// A racer's place, on the way that it means to take at a fork. `segment` holds that place.
inline LinePlace intended_place(const Racer& racer, const Segment& segment) {
  constexpr std::int64_t commitment_mm = 1500;  // Past a fork, after which the way that it is on counts.
  const LinePlace place = racer.progress.place;
  const bool is_open =
      segment.branches.empty() || &segment.rail_at({place.mm - commitment_mm, true}) == &segment.rail;
  return {place.mm, any_holds(place.on_branch, is_open && racer.takes_branch)};
}

/// Through the eyes of one racer, from that place.
Viewpoint viewpoint_of(const Pack& pack, std::size_t slot);

Intent look_around(const Pack& pack, std::size_t slot);

}  // namespace marbles
