#pragma once

#include <string>
#include <utility>

#include "client/ui/surfaces.h"

// Each button has the icon of its words, if they have one. With no `press` it is flat and dim.

namespace marbles::client {

/// Returns whether it is highlighted.
bool add_button(Form& form, const Rect& area, const std::string& text, Press press, Ink face = ink::key);

/// The one button on a screen that most players want next.
inline void add_main_button(Form& form, const Rect& area, const std::string& text, Press press) {
  add_button(form, area, text, std::move(press), ink::gold);
}

/// One that names a key, and so has no icon even if that is Delete or End.
void add_key_button(Form& form, const Rect& area, const std::string& cap, Press press);

/// For a crowded row: its icon is above its words.
void add_tool(Form& form, const Rect& area, const std::string& text, Press press, Ink face = ink::key);

/// A large one, which says in a few more words where it leads, if it has the room.
void add_tile(Form& form, const Rect& area, const std::string& text, const std::string& remark, Press press,
              Ink face);

}  // namespace marbles::client
