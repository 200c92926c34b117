#pragma once

#include <cstdint>
#include <optional>

#include "common/pilot/autopilot.h"
#include "common/pilot/steering.h"
#include "common/random/rng.h"
#include "common/run/progress.h"

namespace marbles {

/// How a racer drives among others.
struct Temperament {
  Pilot pilot;
  float wander = 0;      ///< Metres that it strays from the centreline.
  float aggression = 0;  ///< From 0 to 1: how far off a rival tempts it to boost, and how hard it shoves.
};

/// What a pilot has decided on, until it next looks around.
struct Intent {
  float speed = 0;  ///< m/s.
  Corridor corridor = {};
  bool boost = false;
  bool near_gap = false;
  bool coast = false;  ///< With its hands off the controls.
  bool jump = false;   ///< At once, over a hole in a loop.
};

/// One entrant of a race, apart from its body.
struct Racer {
  std::uint32_t grid = 0;  ///< Its place at the start, by which it is known.
  Car car;
  Temperament temperament;

  Progress progress;
  Controls controls;
  Intent intent;
  bool takes_branch = false;  ///< At a fork. Each respawn tries the other way.

  bool gave_up = false;  ///< In this tick, by the button.

  std::int32_t falls = 0;
  std::int32_t respawns = 0;
  std::int32_t setbacks = 0;      ///< Respawns since it last got further than ever by a good way.
  std::int64_t setback_mm = 0;    ///< Its distance at the last of those.
  std::int32_t respawn_in = 0;    ///< Ticks until it is back; zero while it races.
  std::int32_t immune_ticks = 0;  ///< For which it still passes through the others.
  std::int64_t stall_mm = 0;      ///< Where it must get to for `stall_ticks` to start again.
  std::int32_t stall_ticks = 0;

  /// When it crossed the finish line, in 65536ths of a tick.
  std::optional<std::int64_t> finish_moment;
  bool out = false;  ///< Left on track that is gone, in a race with a finish line.

  [[nodiscard]] bool is_racing() const { return respawn_in == 0 && !out; }
};

inline constexpr std::int64_t moments_per_tick = 65536;

/// A racer's build and temperament. All accelerate alike and have the same top speed.
Racer draw_racer(const Family& seed, std::uint32_t grid);

}  // namespace marbles
