#pragma once

#include <string>
#include <vector>

#include "client/ui/form.h"

namespace marbles::client {

/// A panel of centred text with buttons below it, as tall as they need.
struct Card {
  struct Text {
    std::string text;
    float size = 16;
    Ink ink = ink::quiet;
    std::size_t most_lines = 3;  ///< A single line shrinks before it is cut short.
  };
  struct Button {
    std::string text;
    Press press;  ///< With none, it is dimmed.
    bool is_main = false;
  };

  static Text heading(std::string text) { return {std::move(text), 28, ink::text, 1}; }

  std::vector<Text> texts;
  std::vector<Button> buttons = {};
  const char* icon = nullptr;  ///< Above the text, unless the picture is short.
};

/// In the middle of an area of a page.
void add_card(Form& form, const Rect& area, const Card& card);

/// Alone on the sheet, which scrolls if need be.
void add_card(Form& form, const Card& card);

}  // namespace marbles::client
