#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <optional>

#include "client/platform/event.h"

namespace marbles::client {

/// Turns SDL's events into the game's. It keeps every gamepad open, which makes it send any.
class SdlInput {
 public:
  /// If SDL cannot look for pads, there are none. It announces those that are there from the start too.
  SdlInput() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

  /// Empty if the game has no use for it. `window` is in the desktop's units, as the pointer is.
  std::optional<Event> translate(const SDL_Event& event, Size window);

 private:
  using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace marbles::client
