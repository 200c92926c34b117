#include "client/scene/backdrop.h"

#include <cmath>

#include "client/scene/weather.h"
#include "common/math/trig.h"

namespace marbles::client {

Scene backdrop_of(const std::string& seed, float seconds) {
  Scene scene{
      .palette = palette_of(seed), .atmosphere = atmosphere_of(seed, 0), .camera = {}, .seconds = seconds};
  scene.atmosphere.stars = 1;
  scene.palette.trough = scene.atmosphere.nebula * 0.6F;  // Marbles mirror it below.
  // The sun is over the viewer's left shoulder, however the sky is turned.
  const float bearing = 3 * scene.atmosphere.turn + 0.99F + 0.03F * std::sin(seconds * 2 * pi / 60);
  const Vec3 forward = normalized({std::cos(bearing), 0.06F, std::sin(bearing)});
  scene.camera = {{}, forward * 4, 0.7F};
  scene.atmosphere.sun = normalized(world_up * 0.9F - forward * 0.6F - cross(forward, world_up) * 0.5F);
  add_weather(scene, {});
  return scene;
}

void add_showpiece(Scene& scene, Size size, ScreenPoint point, float radius, const Livery& livery,
                   float liveliness) {
  constexpr float depth = 4;
  const Camera& camera = scene.camera;
  const float phase = scene.seconds * 2 * pi / 3 + point.x * 9;
  const Vec3 ray = ray_through(camera, size, point);
  const Vec3 forward = normalized(camera.target - camera.eye);
  const float metres =
      radius / (0.5F - project(camera, size, camera.eye + forward * depth + top_of(camera)).y);
  scene.marbles.push_back({.position = camera.eye + ray * (depth / dot(ray, forward)) +
                                       world_up * (0.09F * metres * liveliness * std::sin(phase)),
                           .rotation = glm::angleAxis(phase / 3, glm::normalize(glm::vec3(0.3F, 1, 0.2F))),
                           .radius = metres,
                           .grounded = 0,
                           .livery = livery});
}

void add_moons(Scene& scene, const std::string& seed) {
  constexpr std::uint32_t count = 22;
  const ShownMarble planet = scene.marbles.back();
  const Vec3 forward = normalized(planet.position - scene.camera.eye);
  const Vec3 right = normalized(cross(forward, world_up));
  for (std::uint32_t index = 0; index < count; ++index) {
    const float angle = 2 * pi * (static_cast<float>(index) / count + scene.seconds / 30);
    const Vec3 around = (right + world_up * 0.45F) * (std::cos(angle) * 0.91F) +
                        (forward + world_up * 0.3F - right * 0.13F) * std::sin(angle);
    scene.marbles.push_back({.position = planet.position + around * (1.55F * planet.radius),
                             .rotation = glm::angleAxis(angle * 6, glm::vec3(0, 0, 1)),
                             .radius = planet.radius * (0.1F + 0.025F * static_cast<float>(index % 3)),
                             .grounded = 0,
                             .livery = racer_livery(seed, index)});
  }
}

}  // namespace marbles::client
