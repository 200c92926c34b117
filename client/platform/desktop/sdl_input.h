#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "client/platform/event.h"

namespace marbles::client {

/// Turns SDL's events into the game's. It keeps every gamepad open, which makes it send any.
class SdlInput {
 public:
  /// If SDL cannot look for pads, there are none. It announces those that are there from the start too.
  SdlInput();

  /// Empty if the game has no use for it. `window` is in the desktop's units, as the pointer is.
  std::optional<Event> translate(const SDL_Event& event, Size window);

 private:
  using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

  Event finger_event(const SDL_TouchFingerEvent& event);

  std::map<SDL_JoystickID, Pad> pads_;
  /// The game's number for each finger that is down, since SDL's may be any 64 bits.
  std::map<std::pair<SDL_TouchID, SDL_FingerID>, std::int32_t> fingers_;
  std::int32_t next_finger_ = 0;
};

}  // namespace marbles::client
