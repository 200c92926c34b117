#pragma once

#include <cstddef>

#include "client/scene/overlay.h"

// How the interface moves. Each is a function of the time alone, and none is used if the player wants less
// motion.

namespace marbles::client {

/// Multiplies the opacity of the items from `first` on.
void fade_from(Overlay& overlay, std::size_t first, float opacity);

/// A screen that opened that many seconds ago rises a little as it fades in.
void ease_in(Overlay& overlay, float seconds);

/// From 0 to 1 in half a second, overshooting on the way.
float popped(float seconds);

/// Thrown up from the two lower corners that many seconds ago. It has all fallen after five.
void add_confetti(Overlay& overlay, float seconds);

}  // namespace marbles::client
