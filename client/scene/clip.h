#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "client/scene/mesh.h"

namespace marbles::client {

using Polygon = std::vector<Vertex>;

struct Clipped {
  Polygon polygon;
  std::optional<std::pair<Vec3, Vec3>> cut;  ///< The new edge, if there is one.
};

/// The part of a small polygon where `keep` holds. The border is found on each edge by halving, so it may be
/// any curve that is nearly straight at the polygon's size.
Clipped clip(const Polygon& polygon, const std::function<bool(Vec3)>& keep);

}  // namespace marbles::client
