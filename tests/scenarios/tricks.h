#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "tests/scenarios/drivers.h"

// Ways in which a player might hope for distance or time without driving it.

namespace marbles::scenarios {

/// One go at a trick: drawn once, and then held for some ticks.
struct Move {
  Input keys;
  std::int32_t ticks = 0;
};

struct Trick {
  std::string_view name;
  /// `clean` is what the autopilot would do, and `tick` counts from the start of the move.
  Input (*input)(Input clean, Input keys, const Run& run, std::int32_t tick);
  /// Whether it may land farther along the line than it flew. The rules let such a drop pay, on purpose.
  bool may_cut = false;
};

inline Move draw_move(Rng& rng) {
  const std::int8_t steer = to_axis(rng.real(-1.5F, 1.5F));
  const std::int8_t throttle = to_axis(rng.real(-1, 3));
  const auto buttons = static_cast<std::uint8_t>(rng.between(0, 3));
  return {{steer, throttle, buttons}, rng.between(8, 50)};
}

/// Jumps, and makes for a line that many metres beside the centreline.
inline Input hop_aside(Input clean, const Run& run, float side, std::int32_t tick) {
  const Station station = viewpoint_of(run).station();
  const Vec3 ahead = run.position() + viewpoint_of(run).velocity * 0.25F - station.position;
  return {to_axis(3 * (side - dot(ahead, right_of(station)))), clean.throttle,
          static_cast<std::uint8_t>(clean.buttons | (tick == 4 ? button::jump : 0))};
}

inline Input leap_blindly(Input /*clean*/, Input keys, const Run& /*run*/, std::int32_t /*tick*/) {
  return {keys.steer, keys.throttle, button::jump};
}

inline constexpr Trick daring_drops{"daring drops", leap_blindly, true};

inline constexpr Trick clean_driving{
    "clean driving", [](Input clean, Input keys, const Run&, std::int32_t) {
      return Input{to_axis(from_axis(clean.steer) + from_axis(keys.steer) / 3), full_axis,
                   static_cast<std::uint8_t>(keys.buttons & button::boost)};
    }};

inline constexpr std::array tricks{
    Trick{"going back", [](Input clean, Input, const Run&,
                           std::int32_t) { return Input{clean.steer, clean.throttle, button::back}; }},
    Trick{"falling off", leap_blindly},
    Trick{"reversing", [](Input clean, Input keys, const Run&,
                          std::int32_t) { return Input{clean.steer, -full_axis, keys.buttons}; }},
    Trick{"jumping onto islands",
          [](Input clean, Input keys, const Run& run, std::int32_t tick) {
            return hop_aside(clean, run, keys.steer < 0 ? -2 : 2, tick);
          }},
    Trick{"riding the rim",
          [](Input clean, Input keys, const Run& run, std::int32_t tick) {
            return hop_aside(clean, run, keys.steer < 0 ? -0.85F : 0.85F, tick);
          }},
    Trick{"spamming buttons",
          [](Input clean, Input keys, const Run&, std::int32_t tick) {
            return Input{clean.steer, clean.throttle, tick % 2 == 0 ? keys.buttons : std::uint8_t{0}};
          }},
};

/// Plays a move, and the autopilot after it, up to a tick. Returns whether the marble cut a metre or more off
/// the line by flying.
inline bool play_move(Run& run, const Trick& trick, const Move& move, std::int32_t until_tick) {
  bool cut = false;
  // A flight that is under way has been at about this speed.
  float flown = length(run.state().bodies.velocity[0]) * seconds_per_tick *
                static_cast<float>(run.state().progress.adrift_ticks);
  for (std::int32_t tick = 0; run.state().tick < until_tick && !run.over(); ++tick) {
    const Input clean = best_pilot(run);
    const Progress before = run.state().progress;
    run.step(tick < move.ticks ? trick.input(clean, move.keys, run, tick) : clean);
    flown += length(run.state().bodies.velocity[0]) * seconds_per_tick;
    if (run.state().progress.adrift_ticks > 0) continue;

    cut = cut || static_cast<float>(run.state().progress.distance_mm - before.distance_mm) / 1000 > flown + 1;
    flown = 0;
  }
  return cut;
}

/// A random log: the trick about once every two seconds, and the autopilot in between.
inline void play_at_random(Run& run, const Trick& trick, Rng rng, std::int32_t until_tick) {
  while (run.state().tick < until_tick && !run.over()) {
    const Move move = draw_move(rng);
    play_move(run, trick, move, std::min(run.state().tick + rng.between(60, 180), until_tick));
  }
}

/// How well a run stands. A finish is better than any distance, and an earlier one better still.
inline std::int64_t standing_of(const Run& run) {
  constexpr std::int64_t beyond_any_mm = 1'000'000'000;
  const std::optional<std::int32_t> time_ms = run.time_ms();
  return time_ms ? beyond_any_mm - *time_ms : run.state().progress.distance_mm;
}

/// A greedy log: of several moves, and of none, it keeps playing the one that is farthest a while later.
inline void play_greedily(Run& run, const Trick& trick, Rng rng, std::int32_t until_tick) {
  constexpr std::int32_t tries = 12;
  constexpr std::int32_t horizon = 4 * ticks_per_second;
  while (run.state().tick < until_tick && !run.over()) {
    Move best;
    std::int64_t best_standing = -1;
    for (std::int32_t count = 0; count <= tries; ++count) {
      const Move move = count == 0 ? Move{} : draw_move(rng);
      Run future = run;
      const bool cut = play_move(future, trick, move, run.state().tick + horizon);
      if (count > 0 && cut && !trick.may_cut) continue;
      if (standing_of(future) > best_standing) {
        best = move;
        best_standing = standing_of(future);
      }
    }
    play_move(run, trick, best, std::min(run.state().tick + std::max(best.ticks, 30), until_tick));
  }
}

}  // namespace marbles::scenarios
