#pragma once

#include <string>
#include <utility>

#include "client/scene/overlay.h"

namespace marbles::client {

struct TextBox {
  float centre = 0;
  float middle = 0;
  float width = 0;
  float height = 0;
};

/// Centred text that is never cut short: it wraps and shrinks to fit its box.
inline Label whole_label(std::string text, TextBox box, float size, Ink ink) {
  return {std::move(text), box.centre, box.middle, size, ink, Align::centre, box.width, {0, 0}, box.height};
}

}  // namespace marbles::client
