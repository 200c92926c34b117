#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/input/action_latch.h"
#include "client/library/settings.h"
#include "client/platform/event.h"

// Keys go by position, so that WASD stays under the hand on any layout.

namespace marbles::client {

/// An action has two, and either may be unknown.
using Keys = std::array<Key, 2>;

struct ActionRow {
  Action action;
  const char* id;  ///< In the settings.
  const char* name;
  Keys keys;
  std::array<PadButton, 2> buttons;
  const char* pad_cap;
};

/// In the order of `Action`.
extern const std::array<ActionRow, action_count> action_rows;

inline const ActionRow& row_of(Action action) { return action_rows.at(static_cast<std::size_t>(action)); }

Keys keys_of(const Settings& settings, Action action);
std::optional<Action> action_of(const Settings& settings, Key key);
std::optional<Action> action_of(PadButton button);

/// An action that had the key gets the one that it replaces. Media keys are left to the desktop.
void bind(Settings& settings, Action action, std::size_t slot, Key key);

}  // namespace marbles::client
