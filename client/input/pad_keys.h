#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "client/platform/event.h"

namespace marbles::client {

/// Lets a pad work every screen that the keyboard can, by standing in for keys: the cross and the left stick
/// for the arrows, A for Enter, B for Escape, X for Space, Y for Tab, the shoulders for the page keys, and
/// Start for Pause.
class PadKeys {
 public:
  std::optional<Event> translate(const Event& event);

  /// A held direction or shoulder repeats.
  std::optional<Event> repeat(std::chrono::nanoseconds frame);

 private:
  std::optional<Event> tilt(std::size_t axis, std::int16_t value);
  Event hold(Key key);

  std::array<Key, 2> tilts_{};  ///< For each of the stick's axes.
  Key held_ = Key::none;
  std::chrono::nanoseconds until_repeat_{0};
};

}  // namespace marbles::client
