#pragma once

#include <deque>

#include "common/pilot/autopilot.h"
#include "common/random/rng.h"

namespace marbles::scenarios {

/// The autopilot with a person's limits at a keyboard: three values an axis, at most six changes a second,
/// and hands that act 200 ms after the eye, give or take 50. It makes up for that as people do, by reading
/// the road ahead. It never simulates its own marble.
class KeyboardPilot {
 public:
  explicit KeyboardPilot(Rng rng) : rng_(rng) {}

  Input operator()(const Run& run) {
    const std::int32_t tick = run.state().tick;
    const Input wish = decide(run, delay);
    // With a jump coming up, it keeps its hands free for that.
    const bool poised = !jumps(wish) && (jumps(decide(run, delay + shortest_hold / 2)) ||
                                         jumps(decide(run, delay + shortest_hold)));
    if (wish != meant_ && !poised && tick + delay >= free_at_) {
      const std::int32_t due = std::max(tick + delay + rng_.between(-jitter, jitter), free_at_);
      pending_.emplace_back(due, wish);
      meant_ = wish;
      free_at_ = due + shortest_hold;
    }
    if (!pending_.empty() && pending_.front().first <= tick) {
      held_ = pending_.front().second;
      pending_.pop_front();
    }
    return held_;
  }

 private:
  // Ticks.
  static constexpr std::int32_t delay = 12;
  static constexpr std::int32_t jitter = 3;
  static constexpr std::int32_t shortest_hold = 10;

  static std::int8_t key(std::int8_t axis, std::int32_t below, std::int32_t above) {
    return to_axis((axis > above ? 1.F : 0.F) - (axis < below ? 1.F : 0.F));
  }

  static bool jumps(Input input) { return (input.buttons & button::jump) != 0; }

  static Input decide(const Run& run, std::int32_t ticks_ahead) {
    // It expects to be on the centreline by then, at the speed that it has.
    Viewpoint view = viewpoint_of(run);
    const float speed = dot(view.velocity, forward_of(view.station()));
    view.place.mm +=
        static_cast<std::int64_t>(speed * static_cast<float>(ticks_ahead) * seconds_per_tick * 1000);
    view.position = view.station().position;
    view.velocity = forward_of(view.station()) * speed;
    const Input input =
        autopilot({.bravery = 0.85F, .brake_share = 0.55F, .pin_speed = 5, .jump_lead = 0.12F}, view,
                  run.state().controls);
    return {key(input.steer, -70, 70), key(input.throttle, -120, 0), input.buttons};
  }

  Rng rng_;
  std::deque<std::pair<std::int32_t, Input>> pending_;
  Input meant_;
  Input held_;
  std::int32_t free_at_ = 0;
};

}  // namespace marbles::scenarios
