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

/// The same, on a panel at the foot of the picture.
inline void add_hint_bar(Overlay& overlay, std::initializer_list<Hint> hints) {
  constexpr float pitch = 108;
  const float width = pitch * static_cast<float>(hints.size()) + 16;
  overlay.add(Panel{(overlay.width - width) / 2, overlay.height - 100, width, 80, 16, ink::panel});
  add_hints(overlay, overlay.height - 88, pitch, hints);
}

}  // namespace marbles::client
