#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <vector>

#include "tests/scenarios/drivers.h"
#include "tests/scenarios/player.h"

namespace marbles::scenarios {

/// What a pad sends when the hands on it go from one input to another.
inline std::vector<client::Event> pad_events(Input held, Input wish) {
  using client::EventType;
  using client::PadAxis;
  std::vector<client::Event> events;
  for (const auto& [axis, value] : {std::pair<PadAxis, int>{PadAxis::left_x, wish.steer},
                                    {PadAxis::right_trigger, std::max<int>(wish.throttle, 0)},
                                    {PadAxis::left_trigger, std::max<int>(-wish.throttle, 0)}})
    events.push_back(
        {.type = EventType::pad_axis, .axis = axis, .tilt = static_cast<std::int16_t>(value * 258)});
  for (const auto& [bit, pad_button] :
       {std::pair{button::boost, client::PadButton::x}, {button::jump, client::PadButton::a}}) {
    if (((wish.buttons ^ held.buttons) & bit) != 0)
      events.push_back({.type = (wish.buttons & bit) != 0 ? EventType::pad_down : EventType::pad_up,
                        .pad_button = pad_button});
  }
  return events;
}

/// Works a pad as `next_wish` says, one tick at a time, until the attempt ends or `is_done` says so. Then it
/// lets go of the pad.
inline void work_pad(Player& player, const std::function<Input()>& next_wish,
                     const std::function<bool()>& is_done) {
  constexpr std::chrono::nanoseconds tick(1'000'000'000 / ticks_per_second + 1);
  Input held;
  const auto hold = [&](Input wish, std::chrono::nanoseconds time) {
    const std::vector<client::Event> events = pad_events(held, wish);
    held = wish;
    player.host.pass(time);
    player.app.frame(events, time);
  };
  const client::Attempt& attempt = player.at<client::PlayScreen>().attempt();
  for (std::int32_t frames = 0;
       attempt.phase() != client::Attempt::Phase::finished && !(is_done && is_done()); ++frames) {
    if (frames > max_run_ticks) throw std::runtime_error("the attempt does not end: " + player.reading());
    hold(next_wish(), tick);
  }
  hold({}, {});
  player.wait({});
}

inline void drive_by_pad(Player& player, const Driver& driver, const std::function<bool()>& is_done = {}) {
  const client::Attempt& attempt = player.at<client::PlayScreen>().attempt();
  work_pad(player, [&] { return driver(attempt.run()); }, is_done);
}

/// The autopilot, that many times as brave and with no boost.
inline Driver timid_pilot(float bravery) {
  return [bravery](const Run& run) { return autopilot({.bravery = bravery, .boost_reserve = 2}, run); };
}

}  // namespace marbles::scenarios
