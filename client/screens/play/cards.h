#pragma once

#include "client/session/attempt.h"
#include "client/ui/form.h"

// What is shown before a run, during it and in a pause. All but the pause menu need a form that spans the
// picture.

namespace marbles::client {

/// In the top right corner, before the start.
void add_menu_button(Form& form, Press press);

/// In the same place, during a run. Only a touch screen gets the one for the checkpoint.
void add_racing_buttons(Form& form, Press pause, Press back_to_checkpoint);

/// The car and its character, between two arrows.
void add_car_choice(Form& form, const std::string& car, const Adjust& step);

/// Says that the clock waits for the player.
void add_start_prompt(Overlay& overlay);

void add_practice_mark(Overlay& overlay);

struct MenuEntry {
  std::string text;
  Press press;  ///< With none, the entry is dimmed.
};

/// Dims whatever the form shows so far, and puts buttons over it. It says how many pauses are left.
void add_pause_menu(Form& form, const Attempt& attempt, const std::vector<MenuEntry>& entries);

}  // namespace marbles::client
