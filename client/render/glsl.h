#pragma once

#include <string_view>

// GLSL that several passes share, within what OpenGL 3.3 core and OpenGL ES 3.0 have in common. A shader is
// joined from parts.

namespace marbles::client::glsl {

/// What `Frame::use` sets, and what follows from that alone.
inline constexpr std::string_view frame = R"(
uniform mat4 u_view_projection, u_shadow_matrix;
uniform vec3 u_eye, u_sun, u_zenith, u_horizon, u_depths, u_nebula, u_wisps, u_sunlight, u_skylight, u_groundlight;
uniform float u_seconds, u_clear_distance, u_visibility, u_reach, u_shadow_texel;

const vec3 boost_colour = vec3(0.15, 0.7, 1.0);

// The void without its clouds. The fog has this colour, so that far track melts into what is behind it.
vec3 sky(vec3 d) {
  return mix(u_horizon, d.y > 0.0 ? u_zenith : u_depths, smoothstep(0.0, 0.8, sqrt(abs(d.y) + 0.02) - 0.14)) + u_nebula * 0.025;
}

float fog_at(float metres) { return 1.0 - exp(-max(metres - u_clear_distance, 0.0) / u_visibility); }

vec3 ambient(vec3 normal) { return mix(u_groundlight, u_skylight, normal.y * 0.5 + 0.5); }

// A filmic curve (Narkowicz's fit to ACES), and then nearly the screen's gamma.
vec3 develop(vec3 light) {
  light *= 0.8;
  vec3 root = sqrt(clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0));
  return root * (1.14 - 0.14 * root);
}

vec3 hash(vec3 p) {
  p = fract(p * vec3(0.1031, 0.1030, 0.0973));
  p += dot(p, p.yxz + 33.33);
  return fract((p.xxy + p.yxx) * p.zyx);
}

vec3 turned(vec3 p, vec3 axis, float angle) {
  return mix(axis * dot(axis, p), p, cos(angle)) + cross(axis, p) * sin(angle);
}
)";

/// For `Geometry::draw_quads`.
inline constexpr std::string_view quad = R"(
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// The corner of a square of side 2 that faces back along `ray`.
vec3 facing(vec3 ray) {
  vec3 across = normalize(cross(ray, vec3(1e-4, 1.0, 0.0)));
  return across * corner().x + cross(across, ray) * corner().y;
}
)";

}  // namespace marbles::client::glsl
