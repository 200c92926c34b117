#pragma once

#include <SDL_events.h>

#include <array>
#include <chrono>
#include <optional>

namespace marbles::client {

/// Lets a pad work every screen that the keyboard can, by standing in for keys: the cross and the left stick
/// for the arrows, A for Enter, B for Escape, X for Space, Y for Tab, the shoulders for the page keys, and
/// Start for Pause.
class PadKeys {
 public:
  std::optional<SDL_Event> translate(const SDL_Event& event);

  /// A held direction or shoulder repeats.
  std::optional<SDL_Event> repeat(std::chrono::nanoseconds frame);

 private:
  std::optional<SDL_Event> tilt(std::size_t axis, std::int16_t value);
  SDL_Event hold(SDL_Scancode key);

  std::array<SDL_Scancode, 2> tilts_{};  ///< For each of the stick's axes.
  SDL_Scancode held_ = SDL_SCANCODE_UNKNOWN;
  std::chrono::nanoseconds until_repeat_{0};
};

}  // namespace marbles::client
