#include <gtest/gtest.h>

#include "client/cli/bots/log_text.h"
#include "client/input/action_latch.h"
#include "tests/scenarios/drivers.h"

namespace marbles::client {
namespace {

/// "X" for each of the next ticks in which jump is on.
std::string jumps(ActionLatch& latch, int ticks) {
  std::string pattern;
  for (; ticks > 0; --ticks) pattern += latch.next_input().buttons == button::jump ? 'X' : '.';
  return pattern;
}

void tap(ActionLatch& latch) {
  latch.press(Action::jump);
  latch.release(Action::jump);
}

TEST(ActionLatch, TapsShorterThanAFrameEachCount) {
  ActionLatch latch;
  tap(latch);
  EXPECT_EQ(jumps(latch, 3), "X..");
  tap(latch);
  tap(latch);
  EXPECT_EQ(jumps(latch, 5), "X.X..");
}

TEST(ActionLatch, LettingGoForLessThanAFrameCountsToo) {
  ActionLatch latch;
  latch.press(Action::jump);
  EXPECT_EQ(jumps(latch, 2), "XX");
  latch.release(Action::jump);
  latch.press(Action::jump);
  EXPECT_EQ(jumps(latch, 3), ".XX");
}

TEST(ActionLatch, TwoKeysShareAnActionAndOppositesCancel) {
  ActionLatch latch;
  latch.press(Action::left);
  latch.press(Action::left);
  latch.release(Action::left);
  latch.press(Action::forward);
  EXPECT_EQ(latch.next_input(), (Input{-127, 127, 0}));
  latch.press(Action::right);
  EXPECT_EQ(latch.next_input(), (Input{0, 127, 0}));
}

TEST(LogText, RoundTripsAndMergesHeldInputs) {
  EXPECT_EQ(log_to_text({{0, 127, 0}, {0, 127, 0}, {-5, 0, 2}}), "[[2,0,127,0],[1,-5,0,2]]");
  const InputLog log = scenarios::random_log(Rng(1), 5000);
  EXPECT_EQ(log_from_text(log_to_text(log)).value(), log);
  EXPECT_EQ(log_from_text("\r\n [ [2.0, 0, 1, 0],\r\n\r\n ]\r\n").value(), InputLog(2, {0, 1, 0}));
}

TEST(LogText, AHugeCountCostsNoMoreThanTheLongestRun) {
  EXPECT_EQ(log_from_text("[[9000000000000000000,0,0,0],[5,0,0,0]]")->size(), max_run_ticks);
}

TEST(LogText, NamesTheRowOrLineAtFault) {
  EXPECT_EQ(log_from_text("[[1,0,0,0],[1,-128,0,0]]").error(),
            "row 2: steer must be a whole number from -127 to 127");
  EXPECT_EQ(log_from_text("[[1,0,0.5,0]]").error(),
            "row 1: throttle must be a whole number from -127 to 127");
  EXPECT_EQ(log_from_text("[[1,0,0,8]]").error(), "row 1: buttons must be a whole number from 0 to 7");
  EXPECT_EQ(log_from_text("[[-1,0,0,0]]").error(), "row 1: ticks must be a whole number, 1 or more");
  EXPECT_EQ(log_from_text("[[1,0,0]]").error(), "row 1: it is not [ticks, steer, throttle, buttons]");
  EXPECT_TRUE(log_from_text("[\n[1,0,0,0]\n[1,0,0,0]]").error().starts_with("line 3 is not valid JSON"));
  EXPECT_FALSE(log_from_text("[]"));
  EXPECT_FALSE(log_from_text(""));
}

}  // namespace
}  // namespace marbles::client
