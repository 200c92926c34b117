#pragma once

#include <string_view>

#include "client/scene/landmark.h"
#include "client/scene/mesh.h"

namespace marbles::client {

std::string_view name_of(const Landmark& landmark);

/// It fits in a box of side 2 round the origin, and is only ever seen from far along +z. A vertex has its
/// opacity in `marking.from_start`, and what shows through a part comes before that part.
Mesh landmark_mesh(const Landmark& landmark);

}  // namespace marbles::client
