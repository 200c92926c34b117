#pragma once

#include <initializer_list>

#include "client/scene/overlay.h"

namespace marbles::client {

struct Hint {
  const char* key;
  const char* meaning;
};

/// A centred row of key caps, each over its meaning.
inline void add_hints(Overlay& overlay, float top, float pitch, std::initializer_list<Hint> hints) {
  float centre = overlay.width / 2 - pitch * static_cast<float>(hints.size() - 1) / 2;
  for (const auto& [key, meaning] : hints) {
    overlay.add(Panel{centre - 46, top, 92, 30, 8, ink::text.faded(0.16F)});
    overlay.add(Label{key, centre, top + 15, 14, ink::text, Align::centre});
    overlay.add(Label{meaning, centre, top + 47, 14, ink::quiet, Align::centre});
    centre += pitch;
  }
}

/// A column of keys and their meanings, in the top right corner.
inline void add_key_list(Overlay& overlay, std::initializer_list<Hint> hints) {
  const float left = overlay.width - 24 - 216;
  float middle = 48;
  overlay.add(Panel{left, 24, 216, 28 * static_cast<float>(hints.size()) + 20, 16, ink::panel});
  for (const auto& [key, meaning] : hints) {
    overlay.add(Panel{left + 12, middle - 11, 60, 22, 7, ink::text.faded(0.16F)});
    overlay.add(Label{key, left + 42, middle, 12, ink::text, Align::centre});
    overlay.add(Label{meaning, left + 84, middle, 13, ink::quiet});
    middle += 28;
  }
}

/// A row of hints, on a panel at the foot of the picture.
inline void add_hint_bar(Overlay& overlay, std::initializer_list<Hint> hints) {
  constexpr float pitch = 108;
  const float width = pitch * static_cast<float>(hints.size()) + 16;
  overlay.add(Panel{(overlay.width - width) / 2, overlay.height - 100, width, 80, 16, ink::panel});
  add_hints(overlay, overlay.height - 88, pitch, hints);
}

}  // namespace marbles::client
