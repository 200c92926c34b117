#pragma once

#include "client/input/events.h"

namespace marbles::client {

/// Dragging or the arrows turn an orbit, and the wheel or the page keys move it closer. Returns whether the
/// event did any of that.
inline bool steer_orbit(Orbit& orbit, const SDL_Event& event, Size size) {
  const auto between_keys = [key = struck_key(event)](SDL_Scancode less, SDL_Scancode more) {
    return (key == more ? 1.F : 0.F) - (key == less ? 1.F : 0.F);
  };
  float across = 0.02F * between_keys(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
  float down = 0.02F * between_keys(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP);
  if (event.type == SDL_MOUSEMOTION && event.motion.state != 0) {
    across = static_cast<float>(event.motion.xrel) / static_cast<float>(size.width);
    down = static_cast<float>(event.motion.yrel) / static_cast<float>(size.height);
  }
  const float notches = event.type == SDL_MOUSEWHEEL
                            ? static_cast<float>(event.wheel.y)
                            : between_keys(SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN);
  if (across != 0 || down != 0) orbit.drag(across, down);
  if (notches != 0) orbit.zoom(notches);
  return across != 0 || down != 0 || notches != 0;
}

}  // namespace marbles::client
