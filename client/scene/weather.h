#pragma once

#include "client/scene/scene.h"
#include "common/kit/grid.h"

namespace marbles::client {

/// Adds the snow, dust or embers of a scene's atmosphere around its camera. They follow from the time alone.
/// `origin` is where the scene's coordinates start, so that they keep still when it moves.
void add_weather(Scene& scene, Cell origin);

}  // namespace marbles::client
