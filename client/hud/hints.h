#pragma once

#include <string>
#include <vector>

#include "client/scene/overlay.h"

namespace marbles::client {

struct Hint {
  std::string key;
  std::string meaning;
  std::string pad = {};  ///< The control that does the same, if there is one.
};

/// A row of key caps, each over its meaning, on a panel at the foot of the picture.
void add_hint_bar(Overlay& overlay, const std::vector<Hint>& hints);

/// A column of keys and their meanings, in the top right corner.
void add_key_list(Overlay& overlay, const std::vector<Hint>& hints);

}  // namespace marbles::client
