#include "client/render/landmark_pass.h"

#include <algorithm>

#include "client/meshes/landmarks.h"
#include "client/render/glsl.h"

namespace marbles::client {
namespace {

/// Metres. Beyond any track, and within the camera's far plane.
constexpr float landmark_distance = 800;

constexpr std::string_view landmark_vertex = R"(
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_colour;
layout(location = 3) in vec4 a_marking;
uniform vec3 u_centre;
uniform float u_radius, u_opacity;
out vec4 v_colour;

void main() {
  vec3 back = -normalize(u_centre), right = normalize(cross(vec3(0.0, 1.0, 0.0), back));
  vec3 ray = u_centre + mat3(right, cross(back, right), back) * a_position * u_radius, haze = sky(normalize(ray));
  float day = smoothstep(-0.2, 1.0, dot(a_normal, vec3(-0.66, 0.6, 0.45)));
  bool glows = int(a_marking.w + 0.5) == 8;
  vec3 light = glows ? haze * 0.6 + a_colour : haze * 0.62 + a_colour * (u_skylight * 0.16 + u_sunlight * 0.42 * day);
  v_colour = vec4(develop(light), a_marking.y * u_opacity);
  gl_Position = u_view_projection * vec4(u_eye + ray, 1.0);
}
)";

constexpr std::string_view landmark_fragment = R"(
in vec4 v_colour;
out vec4 o_colour;

void main() { o_colour = vec4(v_colour.rgb, 1.0) * v_colour.a; }
)";

}  // namespace

LandmarkPass::LandmarkPass() : program_({glsl::frame, landmark_vertex}, {landmark_fragment}) {}

const gl::Geometry& LandmarkPass::geometry_of(const Landmark& landmark) {
  if (!geometries_.contains(landmark.variant)) {
    const Mesh mesh = landmark_mesh(landmark);
    geometries_.emplace(landmark.variant, gl::Geometry({3, 3, 3, 4, 4}))
        .first->second.upload(std::as_bytes(std::span(mesh.vertices)), mesh.indices, GL_STATIC_DRAW);
  }
  return geometries_.at(landmark.variant);
}

void LandmarkPass::draw(const Frame& frame) {
  const std::vector<Landmark>& landmarks = frame.scene.atmosphere.landmarks;
  std::erase_if(geometries_, [&](const auto& entry) {
    return std::ranges::count(landmarks, entry.first, &Landmark::variant) == 0;
  });
  frame.use(program_);
  glEnable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  for (const Landmark& landmark : landmarks) {
    if (!is_in_view(landmark, frame.scene.camera.eye, frame.camera)) continue;
    program_.set("u_centre", landmark.direction * landmark_distance);
    program_.set("u_radius", landmark.size * landmark_distance);
    program_.set("u_opacity", landmark.opacity);
    geometry_of(landmark).draw();
  }
  glDepthMask(GL_FALSE);
  glDisable(GL_CULL_FACE);
}

bool is_in_view(const Landmark& landmark, Vec3 eye, const glm::mat4& projection) {
  return may_show(projection, box_around(eye + landmark.direction * landmark_distance,
                                         landmark.size * landmark_distance));
}

}  // namespace marbles::client
