#pragma once

#include "common/physics/landscape.h"
#include "common/pilot/viewpoint.h"

namespace marbles::client {

/// The solids of the segments near a marble.
Landscape landscape_around(const Viewpoint& marble);

/// Whether nothing thicker than a few centimetres lies between two points.
bool is_in_sight(const Landscape& landscape, Vec3 from, Vec3 to);

}  // namespace marbles::client
