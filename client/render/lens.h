#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>

#include "client/scene/camera.h"
#include "client/scene/overlay.h"
#include "common/math/box.h"

// The matrices through which the camera and the sun see the world.

namespace marbles::client {

inline glm::vec3 to_glm(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

glm::mat4 view_projection(const Camera& camera, Size size);

/// Metres from the middle of the shadowed area to its edge. It grows with the camera's distance, in steps.
float shadow_radius(const Camera& camera);

/// The sun's view of what lies in front of the camera. It moves in whole texels, so shadows do not crawl.
glm::mat4 shadow_projection(const Camera& camera, Vec3 sun, std::int32_t texels);

/// False only if none of the box can be seen through `projection`.
bool may_show(const glm::mat4& projection, const Box& box);

}  // namespace marbles::client
