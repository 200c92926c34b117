#pragma once

#include <string>

#include "client/scene/scene.h"
#include "common/kit/grid.h"

// The void: its weather, and what it shows behind the menus.

namespace marbles::client {

/// Adds the snow, rain or other weather of a scene's atmosphere around its camera. They follow from the time
/// alone. `origin` is where the scene's coordinates start, so that they keep still when it moves.
void add_weather(Scene& scene, Cell origin);

/// A seed's sky, with nothing in it but its weather.
Scene backdrop_of(const std::string& seed, float seconds);

/// Adds a marble that bobs and turns at a place in the picture. `radius` is a share of the picture's height.
void add_showpiece(Scene& scene, Size size, ScreenPoint point, float radius, const Livery& livery,
                   float liveliness = 1);

}  // namespace marbles::client
