#pragma once

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "client/scene/camera.h"
#include "client/scene/mesh.h"
#include "client/scene/palette.h"

namespace marbles::client {

struct ShownModel {
  std::uint64_t key = 0;  ///< Stands for the mesh, which is built only while no frame has shown this key.
  std::function<Mesh()> build;
  Vec3 position = {};
  glm::quat rotation{1, 0, 0, 0};
  float presence = 1;        ///< From 0, lost in the fog, to 1.
  bool highlighted = false;  ///< Drawn as a glow over whatever is there.
};

struct ShownMarble {
  Vec3 position;
  glm::quat rotation{1, 0, 0, 0};
  float radius = 0;
  float boost = 0;  ///< 0 to 1.
  Livery livery = {};
};

inline ShownMarble between(const ShownMarble& from, ShownMarble to, float share) {
  to.position = mix(from.position, to.position, share);
  to.rotation = glm::slerp(from.rotation, to.rotation, share);
  return to;
}

/// One frame's world as plain data, in metres from an origin near the camera. Its models may borrow from
/// whatever made it.
struct Scene {
  Palette palette;
  Camera camera;
  std::vector<ShownModel> models = {};
  std::optional<ShownMarble> marble = {};
  float seconds = 0;         ///< For what moves by itself.
  float clear_distance = 8;  ///< Metres from the eye to where the fog begins.
  float visibility = 42;     ///< Metres more over which it takes two thirds of the light.
};

/// After a small further turn: about the direction of `turn`, by its length in radians.
inline glm::quat spun(const glm::quat& rotation, Vec3 turn) {
  return glm::normalize(glm::quat(1, turn.x / 2, turn.y / 2, turn.z / 2) * rotation);
}

}  // namespace marbles::client
