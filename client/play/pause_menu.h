#pragma once

#include <string>
#include <vector>

#include "client/input/hands.h"
#include "client/ui/form.h"

namespace marbles::client {

enum class Interruption : std::uint8_t { none, restart, pause, resume };

/// What an event asks of a screen on which the player drives. A menu has first call on the keys that work
/// it, and without one an action has first call on its own.
Interruption interruption_in(const SDL_Event& event, const Hands& hands, bool has_menu);

struct PauseEntry {
  std::string text;
  Press press;  ///< With none, the entry is dimmed.
};

/// Dims whatever the form shows so far, and puts a column of buttons over it.
void add_pause_menu(Form& form, const std::vector<PauseEntry>& entries);

}  // namespace marbles::client
