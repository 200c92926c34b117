#pragma once

#include <string>
#include <vector>

#include "client/scene/overlay.h"

// Reminders of the keys. A compact HUD has no room for them, and a touch screen no use.

namespace marbles::client {

struct Hint {
  std::string key;
  std::string meaning;
  std::string pad = {};  ///< The control that does the same, if there is one.
};

/// A row of key caps, each over its meaning, on a panel at the foot of the picture.
void add_hint_bar(Overlay& overlay, const std::vector<Hint>& hints);

/// A column of keys and their meanings, in the top right corner or `drop` below it.
void add_key_list(Overlay& overlay, const std::vector<Hint>& hints, float drop = 0);

}  // namespace marbles::client
