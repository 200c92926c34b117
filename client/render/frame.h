#pragma once

#include <string>

#include "client/render/gl.h"
#include "client/scene/quality.h"
#include "client/scene/scene.h"

namespace marbles::client {

/// Which texture unit holds what.
enum Unit : std::uint8_t { picture_unit, shadow_unit, bloom_unit };

/// The first part of a stage whose code depends on the quality.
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
  float reach;         ///< Metres from the eye at which parts have sunk away.
};

}  // namespace marbles::client
