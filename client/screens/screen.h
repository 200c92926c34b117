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

}  // namespace marbles::client
