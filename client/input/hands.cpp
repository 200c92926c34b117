#include "client/input/hands.h"

#include "client/input/events.h"

namespace marbles::client {

template <typename Predicate>
void Hands::release_if(Predicate predicate) {
  std::erase_if(held_, [&](const auto& held) {
    const bool released = predicate(held.first, held.second);
    if (released) latch_.release(held.second);
    return released;
  });
}

void Hands::press(Switch pressed, std::optional<Action> action) {
  if (action && held_.emplace(pressed, *action).second) latch_.press(*action);
}

void Hands::handle(const SDL_Event& event) {
  const auto release = [&](Switch released) {
    release_if([&](Switch held, Action) { return held == released; });
  };
  if (event.type == SDL_KEYDOWN) press({keyboard, event.key.keysym.scancode}, action_in(event));
  if (event.type == SDL_KEYUP) release({keyboard, event.key.keysym.scancode});
  if (event.type == SDL_CONTROLLERBUTTONDOWN)
    press({event.cbutton.which, event.cbutton.button}, action_in(event));
  if (event.type == SDL_CONTROLLERBUTTONUP) release({event.cbutton.which, event.cbutton.button});
  if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < SDL_CONTROLLER_AXIS_MAX)
    sticks_[event.caxis.which].at(event.caxis.axis).move(event.caxis.value);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    sticks_.erase(event.cdevice.which);
    release_if([&](Switch held, Action) { return held.first == event.cdevice.which; });
  }
}

std::optional<Action> Hands::action_in(const SDL_Event& event) const {
  if (event.type == SDL_CONTROLLERBUTTONDOWN)
    return action_of(static_cast<SDL_GameControllerButton>(event.cbutton.button));
  if (event.type != SDL_KEYDOWN || event.key.repeat != 0 || is_from_pad(event)) return std::nullopt;
  return action_of(*settings_, event.key.keysym.scancode);
}

void Hands::leave_menu() {
  release_if([](Switch, Action action) { return action == Action::jump || action == Action::back; });
  latch_.forget_taps();
}

Input Hands::next_input() {
  Input input = latch_.next_input();
  for (const auto& pad : sticks_) {
    const auto axis = [&](SDL_GameControllerAxis which) {
      return pad.second.at(static_cast<std::size_t>(which))
          .value(static_cast<float>(settings_->dead_zone_percent) / 100);
    };
    const float pedals = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    if (input.steer == 0) input.steer = to_axis(axis(SDL_CONTROLLER_AXIS_LEFTX));
    if (input.throttle == 0)
      input.throttle = to_axis(pedals != 0 ? pedals : -axis(SDL_CONTROLLER_AXIS_LEFTY));
  }
  return input;
}

}  // namespace marbles::client
