#pragma once

#include <glm/mat4x4.hpp>

#include <cstdint>
#include <string>

#include "client/render/gl.h"
#include "client/scene/camera.h"
#include "client/scene/overlay.h"
#include "client/scene/quality.h"
#include "client/scene/scene.h"
#include "common/math/box.h"

namespace marbles::client {

inline glm::vec3 to_glm(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

glm::mat4 view_projection(const Camera& camera, Size size);

/// Metres from the middle of the shadowed area to its edge. It grows with the camera's distance, in steps.
float shadow_radius(const Camera& camera);

/// The sun's view of what lies in front of the camera. It moves in whole texels, so shadows do not crawl.
glm::mat4 shadow_projection(const Camera& camera, Vec3 sun, std::int32_t texels);

/// False only if none of the box can be seen through `projection`.
bool may_show(const glm::mat4& projection, const Box& box);

/// Which texture unit holds what.
enum Unit : std::uint8_t { picture_unit, shadow_unit, bloom_unit };

/// The first part of a shader whose code depends on the quality.
std::string defines_for(const Quality& quality);

/// A scene, and how it is seen.
struct Frame {
  Frame(const Scene& shown, const Quality& quality, Size size);

  /// Starts on a program, and sets what all share. OpenGL ignores a uniform that a program does not have.
  void use(const gl::Program& program) const;

  const Scene& scene;
  glm::mat4 camera;
  glm::mat4 sun;
  float shadow_texel;  ///< As a share of the map.
  float pixel;         ///< Metres across one at the middle of the picture, a metre from the eye.
  float reach;         ///< Metres from the eye at which parts have sunk away.
};

}  // namespace marbles::client
