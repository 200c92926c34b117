#pragma once

#include "client/scene/overlay.h"
#include "common/math/vec.h"

namespace marbles::client {

struct Camera {
  Vec3 eye;
  Vec3 target;  ///< What matters most, in the middle of the picture. Shadows are finest around it.
  float field_of_view = 1;  ///< Radians, across the shorter side of the picture.
  float roll = 0;           ///< Radians, clockwise.
};

inline Camera between(const Camera& from, const Camera& to, float share) {
  return {mix(from.eye, to.eye, share), mix(from.target, to.target, share),
          mix(from.field_of_view, to.field_of_view, share), mix(from.roll, to.roll, share)};
}

/// Towards the top of the picture.
Vec3 top_of(const Camera& camera);

/// The unit direction from the eye through a place in the picture.
Vec3 ray_through(const Camera& camera, Size size, ScreenPoint point);

/// Where something in front of the eye appears.
ScreenPoint project(const Camera& camera, Size size, Vec3 point);

/// A camera that circles a point.
struct Orbit {
  Vec3 centre;
  float distance = 10;
  float yaw = 0.9F;    ///< Radians.
  float pitch = 0.6F;  ///< Radians above the level.
  float field_of_view = 0.75F;

  /// Round a camera's target, from where that camera is.
  static Orbit from(const Camera& camera);

  /// By shares of the picture's size.
  void drag(float across, float down);
  void zoom(float notches);
  [[nodiscard]] Camera camera() const;
};

}  // namespace marbles::client
