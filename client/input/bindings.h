#pragma once

#include <SDL_events.h>

#include <array>
#include <utility>

#include "client/input/action_latch.h"

namespace marbles::client {

/// By position, so that WASD stays under the hand on any layout.
inline constexpr std::array<std::pair<SDL_Scancode, Action>, 12> key_bindings{{
    {SDL_SCANCODE_LEFT, Action::left},
    {SDL_SCANCODE_A, Action::left},
    {SDL_SCANCODE_RIGHT, Action::right},
    {SDL_SCANCODE_D, Action::right},
    {SDL_SCANCODE_UP, Action::forward},
    {SDL_SCANCODE_W, Action::forward},
    {SDL_SCANCODE_DOWN, Action::brake},
    {SDL_SCANCODE_S, Action::brake},
    {SDL_SCANCODE_SPACE, Action::jump},
    {SDL_SCANCODE_LSHIFT, Action::boost},
    {SDL_SCANCODE_RSHIFT, Action::boost},
    {SDL_SCANCODE_BACKSPACE, Action::back},
}};

inline void latch_keys(ActionLatch& latch, const SDL_Event& event) {
  if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat != 0) return;
  for (const auto& [key, action] : key_bindings) {
    if (key == event.key.keysym.scancode)
      event.type == SDL_KEYDOWN ? latch.press(action) : latch.release(action);
  }
}

}  // namespace marbles::client
