#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include <array>
#include <optional>
#include <string>

#include "client/input/action_latch.h"
#include "client/library/settings.h"

// Keys go by position, so that WASD stays under the hand on any layout.

namespace marbles::client {

/// An action has two, and either may be unknown.
using Keys = std::array<SDL_Scancode, 2>;

struct ActionRow {
  Action action;
  const char* id;  ///< In the settings.
  const char* name;
  Keys keys;
  std::array<SDL_GameControllerButton, 2> buttons;
  const char* pad_cap;
};

/// In the order of `Action`.
extern const std::array<ActionRow, action_count> action_rows;

Keys keys_of(const Settings& settings, Action action);
std::optional<Action> action_of(const Settings& settings, SDL_Scancode key);
std::optional<Action> action_of(SDL_GameControllerButton button);

/// An action that had the key gets the one that it replaces. Media keys are left to the desktop.
void bind(Settings& settings, Action action, std::size_t slot, SDL_Scancode key);

/// What the key at a position says on the player's keyboard.
std::string cap_of(SDL_Scancode key);

/// Of an action's first key, or of its control on a pad.
std::string cap_of(const Settings& settings, Action action, bool pad);

}  // namespace marbles::client
