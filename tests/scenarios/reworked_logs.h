#pragma once

#include <string_view>
#include <vector>

#include "proto/run_file/outline.h"
#include "tests/scenarios/drivers.h"
#include "tests/scenarios/keyboard_pilot.h"

// What a thief might do to a log, and how a server would judge the result.

namespace marbles::scenarios {

/// Each number is another player.
inline Recording keyboard_run(const std::string& seed, std::int32_t number,
                              std::int32_t ticks = max_run_ticks) {
  Recording recording(rules(), seed, glass());
  KeyboardPilot pilot(Family(seed).rng(number));
  for (; ticks > 0 && !recording.run().over(); --ticks) recording.step(pilot(recording.run()));
  return recording;
}

inline void nudge(std::int8_t& axis) { axis = static_cast<std::int8_t>(axis > 0 ? axis - 1 : axis + 1); }

inline Input any_keys(Rng& rng) {
  const auto key = [&] { return static_cast<std::int8_t>(rng.between(-1, 1) * full_axis); };
  return {key(), key(), rng.chance(50) ? button::boost : std::uint8_t{0}};
}

struct Rework {
  std::string_view name;
  std::function<void(InputLog&, Rng&)> apply;
};

/// Makes 20 edits, each at a place with some ticks after it, within the first so many ticks.
inline auto scattered(void (*edit)(InputLog&, InputLog::iterator, Rng&),
                      std::int32_t within = max_run_ticks) {
  return [=](InputLog& log, Rng& rng) {
    for (std::int32_t done = 0; done < 20; ++done) {
      const std::int32_t last = std::min(static_cast<std::int32_t>(log.size()), within) - 10;
      edit(log, log.begin() + rng.between(0, last), rng);
    }
  };
}

inline std::vector<Rework> reworks() {
  using Place = InputLog::iterator;
  constexpr std::int32_t second = ticks_per_second;
  const auto nudge_steering = [](InputLog&, Place at, Rng&) { nudge(at->steer); };
  const auto press_keys = [](InputLog&, Place at, Rng& rng) {
    const Input keys = any_keys(rng);
    std::fill_n(at, rng.between(1, 6), keys);
  };
  const auto add_or_drop_tick = [](InputLog& log, Place at, Rng& rng) {
    if (rng.chance(50)) {
      log.insert(at, Input(*at));
    } else {
      log.erase(at);
    }
  };
  return {
      {"steering off by one at ticks 19 and 22",
       [](InputLog& log, Rng&) {
         log[19].steer = static_cast<std::int8_t>(std::max(log[19].steer - 1, -127));
         log[22].steer = static_cast<std::int8_t>(std::min(log[22].steer + 1, 127));
       }},
      {"steering off by one at 20 ticks", scattered(nudge_steering)},
      {"steering off by one throughout",
       [](InputLog& log, Rng&) {
         for (Input& input : log) nudge(input.steer);
       }},
      {"20 presses of other keys", scattered(press_keys)},
      {"20 presses of other keys in the first 30 s", scattered(press_keys, 30 * second)},
      {"20 ticks added or dropped", scattered(add_or_drop_tick)},
      {"another first second",
       [](InputLog& log, Rng& rng) { std::ranges::copy(random_log(Rng(rng.bits()), second), log.begin()); }},
      {"up to 2 s later",
       [](InputLog& log, Rng& rng) {
         log.insert(log.begin(), static_cast<std::size_t>(rng.between(1, 2 * second)), Input{});
       }},
      {"up to 2 s earlier",
       [](InputLog& log, Rng& rng) { log.erase(log.begin(), log.begin() + rng.between(1, 2 * second)); }}};
}

/// An edited log often falls off the track. It is cut where the clock then runs out, since no server takes
/// more.
inline InputLog reworked(const std::string& seed, InputLog log, const Rework& rework) {
  Rng rng = Family(seed).rng(rework.name);
  rework.apply(log, rng);
  Recording recording(rules(), seed, glass());
  recording.play(log);
  return recording.inputs();
}

/// The likeness that a server would find, which is none unless a mark leads it to the stored run.
inline std::int32_t likeness_found(const proto::Outline& submitted, const proto::Outline& stored) {
  const std::vector<std::int64_t> sought = submitted.sought_marks({});
  const bool is_found = std::ranges::find_first_of(sought, stored.stored_marks({})) != sought.end();
  return is_found ? submitted.likeness_to(stored) : 0;
}

}  // namespace marbles::scenarios
