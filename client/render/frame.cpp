#include "client/render/frame.h"

#include <fmt/core.h>
#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace marbles::client {

glm::mat4 view_projection(const Camera& camera, Size size) {
  const float nearest = std::max(0.15F, length(camera.target - camera.eye) / 50);
  constexpr float farthest = 1200;
  const float aspect = static_cast<float>(size.width) / static_cast<float>(size.height);
  // A window that is taller than wide keeps the width of a square one, or the turns would be out of sight.
  const float field_of_view = 2 * std::atan(std::tan(camera.field_of_view / 2) / std::min(aspect, 1.F));
  return glm::perspective(field_of_view, aspect, nearest, farthest) *
         glm::lookAt(to_glm(camera.eye), to_glm(camera.target), to_glm(top_of(camera)));
}

float shadow_radius(const Camera& camera) {
  constexpr float least = 15;
  const float wanted = length(camera.target - camera.eye) * camera.field_of_view * 1.25F;
  return least * std::exp2(std::max(std::ceil(2 * std::log2(wanted / least)), 0.F) / 2);
}

glm::mat4 shadow_projection(const Camera& camera, Vec3 sun, std::int32_t texels) {
  const float radius = shadow_radius(camera);
  const float depth = 2.5F * radius;
  const glm::mat4 view = glm::lookAt(to_glm(sun), glm::vec3(0), to_glm(world_up));
  const Vec3 focus = camera.eye + normalized(camera.target - camera.eye) *
                                      std::max(radius * 0.65F, length(camera.target - camera.eye));
  const float texel = 2 * radius / static_cast<float>(texels);
  const glm::vec3 centre = glm::round(glm::vec3(view * glm::vec4(to_glm(focus), 1)) / texel) * texel;
  return glm::ortho(-radius, radius, -radius, radius, -depth, depth) * glm::translate(glm::mat4(1), -centre) *
         view;
}

bool may_show(const glm::mat4& projection, const Box& box) {
  const glm::vec4 centre(to_glm(mix(box.low, box.high, 0.5F)), 1);
  const glm::vec3 half = to_glm(box.high - box.low) / 2.F;
  for (glm::length_t axis = 0; axis < 3; ++axis) {
    for (const float sign : {-1.F, 1.F}) {
      const glm::vec4 plane = glm::row(projection, 3) + sign * glm::row(projection, axis);
      if (glm::dot(plane, centre) + glm::dot(glm::abs(glm::vec3(plane)), half) < 0) return false;
    }
  }
  return true;
}

std::string defines_for(const Quality& quality) {
  return fmt::format("#define SHADOW_TAPS {}\n#define FINE {:d}\n", quality.shadow_taps, quality.fine);
}

Frame::Frame(const Scene& shown, const Quality& quality, Size size)
    : scene(shown),
      camera(view_projection(shown.camera, size)),
      sun(shadow_projection(shown.camera, shown.atmosphere.sun, quality.shadow_texels)),
      shadow_texel(1 / static_cast<float>(quality.shadow_texels)),
      pixel(2 * std::tan(shown.camera.field_of_view / 2) /
            static_cast<float>(std::min(size.width, size.height))),
      reach(shown.streams ? quality.reach : 1e5F) {}

void Frame::use(const gl::Program& program) const {
  const Atmosphere& air = scene.atmosphere;
  program.use();
  program.set("u_view_projection", camera);
  program.set("u_shadow_matrix", sun);
  program.set("u_shadow_texel", shadow_texel);
  program.set("u_eye", scene.camera.eye);
  program.set("u_sun", normalized(air.sun));
  program.set("u_zenith", air.zenith);
  program.set("u_horizon", air.horizon);
  program.set("u_depths", air.depths);
  program.set("u_nebula", air.nebula);
  program.set("u_wisps", air.wisps);
  program.set("u_sunlight", air.sunlight);
  program.set("u_skylight", air.skylight);
  program.set("u_groundlight", air.groundlight);
  program.set("u_seconds", scene.seconds);
  program.set("u_clear_distance", scene.clear_distance);
  program.set("u_visibility", std::min(scene.visibility, reach * 0.65F));
  program.set("u_reach", reach);
  program.set_whole("u_shadow_map", shadow_unit);
}

}  // namespace marbles::client
