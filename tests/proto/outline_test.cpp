#include "proto/run_file/outline.h"

#include <gtest/gtest.h>

#include "tests/scenarios/reworked_logs.h"

namespace marbles::proto {
namespace {

constexpr std::int32_t a_minute = 60 * ticks_per_second;

InputLog keyboard_log(const std::string& seed, std::int32_t player, std::int32_t ticks = a_minute) {
  return scenarios::keyboard_run(seed, player, ticks).inputs();
}

bool is_taken_for_copy(const InputLog& submitted, const InputLog& stored) {
  return scenarios::likeness_found(Outline(submitted), Outline(stored)) >= Outline::copy_likeness;
}

TEST(Outline, AReworkedLogIsACopy) {
  for (std::int32_t number = 0; number < 4; ++number) {
    const std::string seed = scenarios::seed_number(number);
    for (const InputLog& original :
         {keyboard_log(seed, 0, max_run_ticks), scenarios::autopilot_run(seed).inputs()}) {
      for (const scenarios::Rework& rework : scenarios::reworks()) {
        EXPECT_TRUE(is_taken_for_copy(scenarios::reworked(seed, original, rework), original))
            << seed << ", " << rework.name;
      }
    }
  }
}

TEST(Outline, AStretchIsKnownWhereverItLiesInEitherLog) {
  const InputLog original = keyboard_log("test", 0, max_run_ticks);
  constexpr std::ptrdiff_t stretch = std::ptrdiff_t{40} * ticks_per_second;
  for (std::ptrdiff_t start = 0; start + stretch < std::ssize(original); start += stretch / 4) {
    InputLog log = keyboard_log("test", 1, max_run_ticks);
    log.insert(log.begin() + a_minute, original.begin() + start, original.begin() + start + stretch);
    EXPECT_TRUE(is_taken_for_copy(log, original)) << start;
  }
}

TEST(Outline, TheSteeringAloneGivesACopyAway) {
  const InputLog original = keyboard_log("test", 0);
  InputLog log = scenarios::random_log(Rng(1), a_minute);
  for (std::size_t tick = 0; tick < log.size(); ++tick) log[tick].steer = original.at(tick).steer;
  EXPECT_TRUE(is_taken_for_copy(log, original));
}

TEST(Outline, IndependentKeyboardPilotsAreNoCopies) {
  for (std::int32_t number = 0; number < 4; ++number) {
    std::vector<InputLog> earlier;
    for (std::int32_t player = 0; player < 6; ++player) {
      const InputLog log = keyboard_log(scenarios::seed_number(number), player, max_run_ticks);
      for (const InputLog& other : earlier) EXPECT_FALSE(is_taken_for_copy(log, other)) << number;
      earlier.push_back(log);
    }
  }
}

/// Taps left and right with holds of these lengths over and over, each off by up to `jitter`, and the boost
/// in a rhythm of its own.
InputLog tapping(const std::vector<std::int32_t>& holds, std::int32_t jitter, bool to_a_beat, Rng rng) {
  InputLog log;
  std::int32_t due = 0;
  for (std::size_t tap = 0; std::ssize(log) < std::ptrdiff_t{4} * a_minute; ++tap) {
    due = (to_a_beat ? due : static_cast<std::int32_t>(log.size())) + holds[tap % holds.size()];
    const std::int32_t end = due + rng.between(-jitter, jitter);
    log.resize(static_cast<std::size_t>(end), {to_axis(tap % 2 == 0 ? 1.F : -1.F), full_axis, 0});
  }
  for (std::size_t tick = 0; tick < log.size(); ++tick)
    log[tick].buttons = tick % 37 < 11 ? button::boost : 0;
  return log;
}

TEST(Outline, NeitherHoldingTheThrottleNorKeepingARhythmIsCopying) {
  const InputLog held(max_run_ticks, scenarios::full_throttle);
  EXPECT_FALSE(is_taken_for_copy(held, held));
  for (const std::vector<std::int32_t>& holds : {std::vector{10}, {8, 20}, {6, 9, 14, 30, 7, 12, 22, 17}}) {
    for (const std::int32_t jitter : {0, 1, 2}) {
      for (const bool to_a_beat : {false, true}) {
        const Outline one(tapping(holds, jitter, to_a_beat, Rng(1)));
        EXPECT_LT(one.likeness_to(Outline(tapping(holds, jitter, to_a_beat, Rng(2)))), Outline::copy_likeness)
            << holds.size() << " holds, jitter " << jitter;
      }
    }
  }
}

TEST(Outline, TheBusiestLogHasNoMoreMarks) {
  InputLog log;
  Rng rng(1);
  while (std::ssize(log) < max_run_ticks) {
    const Input keys = scenarios::any_keys(rng);
    log.insert(log.end(), static_cast<std::size_t>(rng.between(2, 4)), keys);
  }
  EXPECT_LE(Outline(log).stored_marks({}).size(), Outline::max_stored_marks);
  EXPECT_EQ(Outline(log).sought_marks({}).size(), Outline::max_sought_marks);
  EXPECT_TRUE(is_taken_for_copy(log, log));
}

// Stores hold these values. If they change, reworked copies of stored runs are no longer known.
TEST(Outline, MarksAreAStoredFormatAndSoArePinned) {
  InputLog log;
  for (std::int32_t hold = 0; hold < 300; ++hold) {
    log.insert(log.end(), static_cast<std::size_t>(2 + hold * hold % 23),
               {static_cast<std::int8_t>((hold % 3 - 1) * 127), static_cast<std::int8_t>(127 - hold % 4 * 60),
                static_cast<std::uint8_t>(hold % 2 * 2)});
  }
  const Outline outline(log);
  Hasher all;
  for (const std::int64_t mark : outline.stored_marks({"rules", "pinned", "glass", "human"})) all.add(mark);
  EXPECT_EQ(to_hex(all.value()), "a66c285d6493a927");
}

}  // namespace
}  // namespace marbles::proto
