#pragma once

#include <glm/gtc/quaternion.hpp>

#include <vector>

#include "client/scene/chase_camera.h"
#include "client/scene/palette.h"
#include "common/endless/segment.h"

namespace marbles::client {

struct ShownSegment {
  const Segment* segment = nullptr;
  Vec3 position;       ///< Of its terrain's origin.
  float presence = 1;  ///< From 0, lost in the fog, to 1.
};

struct ShownMarble {
  Vec3 position;
  glm::quat rotation{1, 0, 0, 0};
  float radius = 0;
  float boost = 0;  ///< 0 to 1.
  Livery livery = {};
};

/// One frame's world as plain data, in metres from an origin near the camera. It borrows the run's segments.
struct Scene {
  Palette palette;
  Camera camera;
  std::vector<ShownSegment> segments;
  ShownMarble marble;
};

}  // namespace marbles::client
