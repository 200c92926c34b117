#pragma once

#include <string_view>

#include "client/ui/theme.h"

namespace marbles::client {

struct WordIcon {
  std::string_view words;
  const char* icon;
  Ink ink = ink::quiet;
};

/// For a button or a heading that starts with those words, so that a word has the same icon on every screen.
/// It is null if there is none.
const WordIcon* icon_for(std::string_view text);

}  // namespace marbles::client
