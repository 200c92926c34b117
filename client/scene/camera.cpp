#include "client/scene/camera.h"

#include <algorithm>
#include <cmath>

#include "common/math/trig.h"

namespace marbles::client {
namespace {

/// The picture as a rectangle one metre in front of the eye.
struct Pane {
  Vec3 forward;
  Vec3 across;  ///< Its whole width.
  Vec3 down;
};

Pane pane_of(const Camera& camera, Size size) {
  const Vec3 forward = normalized(camera.target - camera.eye);
  const Vec3 right = normalized(cross(forward, top_of(camera)));
  const float per_pixel =
      2 * std::tan(camera.field_of_view / 2) / static_cast<float>(std::min(size.width, size.height));
  return {forward, right * (per_pixel * static_cast<float>(size.width)),
          cross(forward, right) * (per_pixel * static_cast<float>(size.height))};
}

}  // namespace

Vec3 top_of(const Camera& camera) {
  const Vec3 forward = normalized(camera.target - camera.eye);
  const Vec3 right = normalized(cross(forward, world_up));
  return cross(right, forward) * std::cos(camera.roll) + right * std::sin(camera.roll);
}

Vec3 ray_through(const Camera& camera, Size size, ScreenPoint point) {
  const Pane pane = pane_of(camera, size);
  return normalized(pane.forward + pane.across * (point.x - 0.5F) + pane.down * (point.y - 0.5F));
}

ScreenPoint project(const Camera& camera, Size size, Vec3 point) {
  const Pane pane = pane_of(camera, size);
  const Vec3 ray = (point - camera.eye) * (1 / dot(point - camera.eye, pane.forward));
  return {0.5F + dot(ray, pane.across) / dot(pane.across, pane.across),
          0.5F + dot(ray, pane.down) / dot(pane.down, pane.down)};
}

Orbit Orbit::from(const Camera& camera) {
  const Vec3 back = camera.eye - camera.target;
  return {camera.target, length(back), std::atan2(back.z, back.x), std::asin(back.y / length(back)),
          camera.field_of_view};
}

void Orbit::drag(float across, float down) {
  yaw = std::remainder(yaw + across * 2 * pi, 2 * pi);
  pitch = std::clamp(pitch + down * pi, 0.05F, 1.5F);
}

void Orbit::zoom(float notches) { distance = std::clamp(distance * std::pow(0.88F, notches), 2.F, 220.F); }

Camera Orbit::camera() const {
  return {centre + at_height(direction(yaw) * std::cos(pitch), std::sin(pitch)) * distance, centre,
          field_of_view};
}

}  // namespace marbles::client
