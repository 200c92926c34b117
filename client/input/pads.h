#pragma once

#include <SDL.h>

#include <map>
#include <memory>

namespace marbles::client {

/// Keeps every gamepad open, which makes it send events. SDL announces those that are there from the start
/// too.
class Pads {
 public:
  /// If SDL cannot look for pads, there are none.
  Pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

  void handle(const SDL_Event& event) {
    // An added pad is named by its index, and a removed one by its instance id.
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
      open_.emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                    Pad(SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose));
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) open_.erase(event.cdevice.which);
  }

 private:
  using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

  std::map<SDL_JoystickID, Pad> open_;
};

}  // namespace marbles::client
