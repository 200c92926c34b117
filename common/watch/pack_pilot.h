#pragma once

#include <span>

#include "common/watch/racer.h"

// The autopilot among other marbles. It looks around every few ticks, and steers in each.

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
};

/// Through the eyes of one racer, which sees the way that it means to take at a fork.
Viewpoint viewpoint_of(const Pack& pack, std::size_t slot);

Intent look_around(const Pack& pack, std::size_t slot);

/// `station` is that of the viewpoint.
Input pursue_intent(const Racer& racer, const Viewpoint& view, const Station& station);

}  // namespace marbles
