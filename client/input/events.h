#pragma once

#include "client/platform/event.h"

// Questions that screens ask of events.

namespace marbles::client {

/// The key that an event presses or repeats, unless the desktop's own modifiers are held, as in Alt+Tab.
inline Key struck_key(const Event& event) {
  return event.type == EventType::key_down && !event.alt && !event.system ? event.key : Key::none;
}

/// The same, without repeats.
inline Key pressed_key(const Event& event) { return event.repeats ? Key::none : struck_key(event); }

/// The key of a command such as P or M. Like the driving keys these go by position, so that no layout gives a
/// key two meanings or leaves a command without one.
inline Key command_key(const Event& event) { return event.control ? Key::none : pressed_key(event); }

/// Such as Ctrl+V. As in other programs, it goes by its letter, or by position in a script that has none.
inline bool is_shortcut(const Event& event, char32_t letter) {
  if (event.type != EventType::key_down || (!event.control && !event.system)) return false;
  const bool is_ascii = event.letter > 0 && event.letter < 0x80;
  return is_ascii ? event.letter == letter
                  : static_cast<char32_t>(event.key) - static_cast<char32_t>(Key::a) == letter - U'a';
}

inline bool is_enter(Key key) { return key == Key::enter || key == Key::keypad_enter; }

inline bool is_click(const Event& event, PointerButton button = PointerButton::left) {
  return event.type == EventType::pointer_down && event.button == button;
}

/// Whether it comes from the mouse's buttons or motion, or from a finger.
inline bool is_pointing(const Event& event) {
  return event.type == EventType::pointer_down || event.type == EventType::pointer_up ||
         event.type == EventType::pointer_move;
}

/// Escape, which a pad's B stands for, or the right mouse button.
inline bool is_back(const Event& event) {
  return pressed_key(event) == Key::escape || is_click(event, PointerButton::right);
}

/// Whether a player who is driving wants a pause, or has lost the means to steer. A pad's B drives.
inline bool interrupts_driving(const Event& event) {
  return (is_back(event) && !event.from_pad) || pressed_key(event) == Key::pause ||
         event.type == EventType::pad_removed || event.type == EventType::focus_lost;
}

}  // namespace marbles::client
