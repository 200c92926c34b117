#pragma once

#include <SDL_events.h>

#include <chrono>
#include <optional>
#include <string>

#include "client/input/events.h"
#include "client/scene/scene.h"
#include "client/scene/sound.h"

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

  /// A screen closes on `SDL_QUIT`, and gets one before it is taken away.
  virtual void handle(const SDL_Event& event, const Display& display) = 0;
  virtual void advance(std::chrono::nanoseconds frame) = 0;

  [[nodiscard]] virtual Scene scene() const = 0;
  virtual Overlay overlay(const Display& display) = 0;
  [[nodiscard]] virtual std::string title() const = 0;

  virtual Sound take_sound() { return {}; }

  /// While it does, letters are text and not commands.
  [[nodiscard]] virtual bool is_typing() const { return false; }

  /// While it is, no stray key may take the player elsewhere.
  [[nodiscard]] virtual bool is_driving() const { return false; }

  [[nodiscard]] bool closed() const { return closed_; }

 protected:
  void close() { closed_ = true; }

 private:
  bool closed_ = false;
};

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
