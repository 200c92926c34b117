#include "client/input/action_latch.h"

#include <algorithm>

namespace marbles::client {
namespace {

/// More taps than this in one frame are dropped, so that the marble never acts on stale ones.
constexpr std::int32_t max_waiting_taps = 3;

}  // namespace

void ActionLatch::press(Action action) {
  Latch& latch = latches_.at(static_cast<std::size_t>(action));
  if (latch.keys_down++ == 0) latch.taps = std::min(latch.taps + 1, max_waiting_taps);
}

void ActionLatch::release(Action action) {
  Latch& latch = latches_.at(static_cast<std::size_t>(action));
  latch.keys_down = std::max(latch.keys_down - 1, 0);
}

void ActionLatch::forget_taps() {
  for (Latch& latch : latches_) latch.taps = 0;
}

bool ActionLatch::next_state(Action action) {
  Latch& latch = latches_.at(static_cast<std::size_t>(action));
  if (latch.taps == 0) {
    latch.active = latch.keys_down > 0;
  } else {
    // A waiting tap first needs a tick of release, if the action is still on from the last one.
    latch.active = !latch.active;
    if (latch.active) --latch.taps;
  }
  return latch.active;
}

Input ActionLatch::next_input() {
  const auto axis = [&](Action less, Action more) {
    const float low = next_state(less) ? 1 : 0;
    const float high = next_state(more) ? 1 : 0;
    return to_axis(high - low);
  };
  Input input{axis(Action::left, Action::right), axis(Action::brake, Action::forward), 0};
  if (next_state(Action::jump)) input.buttons |= button::jump;
  if (next_state(Action::boost)) input.buttons |= button::boost;
  if (next_state(Action::back)) input.buttons |= button::back;
  return input;
}

}  // namespace marbles::client
