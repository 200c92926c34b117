#include "client/input/player_input.h"

#include "client/input/events.h"

namespace marbles::client {

template <typename Predicate>
void PlayerInput::release_if(Predicate predicate) {
  std::erase_if(held_, [&](const auto& held) {
    const bool released = predicate(held.first, held.second);
    if (released) latch_.release(held.second);
    return released;
  });
}

void PlayerInput::press(Switch pressed, std::optional<Action> action) {
  if (action && held_.emplace(pressed, *action).second) latch_.press(*action);
}

void PlayerInput::handle(const Event& event) {
  const auto release = [&](Switch released) {
    release_if([&](Switch held, Action) { return held == released; });
  };
  if (event.type == EventType::key_down)
    press({keyboard, static_cast<std::int32_t>(event.key)}, action_in(event));
  if (event.type == EventType::key_up) release({keyboard, static_cast<std::int32_t>(event.key)});
  if (event.type == EventType::pad_down)
    press({event.pad, static_cast<std::int32_t>(event.pad_button)}, action_in(event));
  if (event.type == EventType::pad_up) release({event.pad, static_cast<std::int32_t>(event.pad_button)});
  if (event.type == EventType::pad_axis)
    sticks_[event.pad].at(static_cast<std::size_t>(event.axis)).move(event.tilt);
  if (event.type == EventType::pad_removed) {
    sticks_.erase(event.pad);
    release_if([&](Switch held, Action) { return held.first == event.pad; });
  }
  touch_.handle(event);
  // A browser does not say what is let go while the game is out of sight.
  if (event.type == EventType::focus_lost) {
    touch_.let_go();
    release_if([](Switch held, Action) { return held.first == keyboard; });
  }
}

std::optional<Action> PlayerInput::action_in(const Event& event) const {
  if (event.type == EventType::pad_down) return action_of(event.pad_button);
  if (event.type != EventType::key_down || event.repeats || event.from_pad) return std::nullopt;
  return action_of(*settings_, event.key);
}

void PlayerInput::leave_menu() {
  release_if([](Switch, Action action) { return action == Action::jump || action == Action::back; });
  latch_.forget_taps();
  touch_.let_go();
}

Input PlayerInput::next_input() {
  Input input = latch_.next_input();
  const Input touched = touch_.next_input();
  if (input.steer == 0) input.steer = touched.steer;
  if (input.throttle == 0) input.throttle = touched.throttle;
  input.buttons |= touched.buttons;
  for (const auto& pad : sticks_) {
    const auto axis = [&](PadAxis which) {
      return pad.second.at(static_cast<std::size_t>(which))
          .value(static_cast<float>(settings_->dead_zone_percent) / 100);
    };
    const float pedals = axis(PadAxis::right_trigger) - axis(PadAxis::left_trigger);
    if (input.steer == 0) input.steer = to_axis(axis(PadAxis::left_x));
    if (input.throttle == 0) input.throttle = to_axis(pedals != 0 ? pedals : -axis(PadAxis::left_y));
  }
  return input;
}

std::string PlayerInput::cap_of(Key key) const {
  static const std::map<Key, std::string> signs{{Key::none, "—"},  {Key::up, "↑"},
                                                {Key::down, "↓"},  {Key::left, "←"},
                                                {Key::right, "→"}, {Key::left_shift, "Shift"}};
  return signs.contains(key) ? signs.at(key) : host_->key_name(key);
}

std::string PlayerInput::cap_of(Action action, bool pad) const {
  const Keys keys = keys_of(*settings_, action);
  return pad ? row_of(action).pad_cap : cap_of(keys[0] == Key::none ? keys[1] : keys[0]);
}

}  // namespace marbles::client
