#pragma once

#include <string>

#include "client/scene/scene.h"

// The void behind the menus.

namespace marbles::client {

/// A seed's sky, with nothing in it but its weather.
Scene backdrop_of(const std::string& seed, float seconds);

/// Adds a marble that bobs and turns at a place in the picture. `radius` is a share of the picture's height.
void add_showpiece(Scene& scene, Size size, ScreenPoint point, float radius, const Livery& livery,
                   float liveliness = 1);

/// Adds a ring of small marbles that circle the last one added.
void add_moons(Scene& scene, const std::string& seed);

}  // namespace marbles::client
