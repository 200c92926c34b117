#pragma once

#include <SDL_events.h>

#include <chrono>
#include <optional>
#include <string>

#include "client/audio/sound.h"
#include "client/scene/scene.h"

namespace marbles::client {

/// What a window shows. A screen takes events and time and gives plain data, so it runs with no window too.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(Screen&&) = delete;
  virtual ~Screen() = default;

  /// `size` is the window's, in the units of the event's mouse position.
  virtual void handle(const SDL_Event& event, Size size) = 0;
  virtual void advance(std::chrono::nanoseconds frame) = 0;

  [[nodiscard]] virtual Scene scene() const = 0;
  [[nodiscard]] virtual Overlay overlay(Size pixels) const = 0;
  [[nodiscard]] virtual std::string title() const = 0;

  virtual Sound take_sound() { return {}; }

  /// While it does, letters are text and not commands.
  [[nodiscard]] virtual bool is_typing() const { return false; }

  [[nodiscard]] bool closed() const { return closed_; }

 protected:
  void close() { closed_ = true; }

 private:
  bool closed_ = false;
};

/// The key that an event presses anew, unless the desktop's own modifiers are held, as in Alt+Tab.
inline SDL_Scancode pressed_key(const SDL_Event& event) {
  const bool ours = event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
                    (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0;
  return ours ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
}

/// Dragging turns an orbit, and the wheel moves it closer. Returns whether the event did either.
inline bool steer_orbit(Orbit& orbit, const SDL_Event& event, Size size) {
  const bool drags = event.type == SDL_MOUSEMOTION && event.motion.state != 0;
  if (drags) {
    orbit.drag(static_cast<float>(event.motion.xrel) / static_cast<float>(size.width),
               static_cast<float>(event.motion.yrel) / static_cast<float>(size.height));
  }
  if (event.type == SDL_MOUSEWHEEL) orbit.zoom(static_cast<float>(event.wheel.y));
  return drags || event.type == SDL_MOUSEWHEEL;
}

}  // namespace marbles::client
