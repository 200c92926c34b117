#pragma once

#include <SDL_events.h>

#include "client/scene/camera.h"

// Questions that screens ask of SDL's events.

namespace marbles::client {

/// The window id of the key presses that stand in for a pad's buttons.
inline constexpr std::uint32_t pad_window = 0xFFFFFFFF;

inline bool is_from_pad(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.windowID == pad_window;
}

/// The key that an event presses or repeats, unless the desktop's own modifiers are held, as in Alt+Tab.
inline SDL_Scancode struck_key(const SDL_Event& event) {
  const bool ours = event.type == SDL_KEYDOWN && (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0;
  return ours ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
}

/// The same, without repeats.
inline SDL_Scancode pressed_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && event.key.repeat == 0 ? struck_key(event) : SDL_SCANCODE_UNKNOWN;
}

/// The key of a command such as P or M. Like the driving keys these go by position, so that no layout gives a
/// key two meanings or leaves a command without one.
inline SDL_Scancode command_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_CTRL) == 0 ? pressed_key(event)
                                                                              : SDL_SCANCODE_UNKNOWN;
}

/// Such as Ctrl+V. As in other programs, it goes by its letter, or by position in a script that has none.
inline bool is_shortcut(const SDL_Event& event, SDL_Keycode letter) {
  if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
  const SDL_Keysym& key = event.key.keysym;
  const bool is_ascii = key.sym > 0 && key.sym < 0x80;
  return is_ascii ? key.sym == letter : key.scancode - SDL_SCANCODE_A == letter - SDLK_a;
}

inline bool is_enter(SDL_Scancode key) { return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER; }

inline bool is_click(const SDL_Event& event, std::uint8_t button = SDL_BUTTON_LEFT) {
  return event.type == SDL_MOUSEBUTTONDOWN && event.button.button == button;
}

/// Escape, which a pad's B stands for, or the right mouse button.
inline bool is_back(const SDL_Event& event) {
  return pressed_key(event) == SDL_SCANCODE_ESCAPE || is_click(event, SDL_BUTTON_RIGHT);
}

/// Whether a player who is driving wants a pause, or has lost the means to steer. A pad's B drives.
inline bool interrupts_driving(const SDL_Event& event) {
  return (is_back(event) && !is_from_pad(event)) || pressed_key(event) == SDL_SCANCODE_PAUSE ||
         event.type == SDL_CONTROLLERDEVICEREMOVED ||
         (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

/// Where the mouse is, for an event of its motion or its buttons.
inline ScreenPoint point_of(const SDL_Event& event, Size window) {
  const bool moves = event.type == SDL_MOUSEMOTION;
  return {static_cast<float>(moves ? event.motion.x : event.button.x) / static_cast<float>(window.width),
          static_cast<float>(moves ? event.motion.y : event.button.y) / static_cast<float>(window.height)};
}

}  // namespace marbles::client
