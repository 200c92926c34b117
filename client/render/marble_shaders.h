#pragma once

#include <string_view>

// A marble is one quad, on which a ray is traced through its shell and core. So it is round at any size, and
// ten thousand cost no more vertices than one island.

namespace marbles::client::glsl {

inline constexpr std::string_view marble_shadow_vertex = R"(
layout(location = 0) in vec4 a_ball;
out vec2 v_corner;

void main() {
  v_corner = corner();
  gl_Position = u_shadow_matrix * vec4(a_ball.xyz + facing(-u_sun) * a_ball.w, 1.0);
}
)";

inline constexpr std::string_view marble_shadow_fragment = R"(
in vec2 v_corner;

void main() {
  if (dot(v_corner, v_corner) > 1.0) discard;
}
)";

/// A flat disc that stands for a marble, with x to the right, y up and z towards the eye.
inline constexpr std::string_view marble_disc = R"(
layout(location = 0) in vec4 a_ball;  // Centre and radius.
layout(location = 3) in vec4 a_swirl;  // And the substance.
layout(location = 5) in vec2 a_state;  // Boost, and how grounded it is.

mat3 marble_frame() {
  vec3 back = normalize(u_eye - a_ball.xyz), across = normalize(cross(vec3(1e-4, 1.0, 0.0), back));
  return mat3(across, cross(back, across), back);
}

// A place on a plane that is `lead` radii nearer than the centre. The marble's outline is its unit circle.
vec4 on_disc(vec2 place, float lead) {
  float away = distance(a_ball.xyz, u_eye) / a_ball.w;
  vec3 offset = vec3(place * (away - lead) * inversesqrt(away * away - 1.0), lead);
  return u_view_projection * vec4(a_ball.xyz + marble_frame() * offset * a_ball.w, 1.0);
}

// It has faded out before the track under it starts to sink.
float opacity() { return clamp((0.75 - distance(a_ball.xyz, u_eye) / u_reach) * 8.0, 0.0, 1.0); }
)";

inline constexpr std::string_view marble_outline_vertex = R"(
out vec2 v_place;

void main() {
  v_place = corner() * 1.15;
  gl_Position = on_disc(v_place, 1.6);
}
)";

inline constexpr std::string_view marble_outline_fragment = R"(
in vec2 v_place;
out vec4 o_colour;

void main() {
  float off = length(v_place), cover = clamp((1.0 - off) / (fwidth(off) + 1e-4) + 0.5, 0.0, 1.0);
  o_colour = vec4(cover * (0.12 + 0.8 * smoothstep(0.72, 0.85, off)));
}
)";

inline constexpr std::string_view marble_vertex = R"(
layout(location = 0) in vec4 a_ball;  // Centre and radius.
layout(location = 1) in vec4 a_rotation;
layout(location = 2) in vec4 a_body;   // And the pattern.
layout(location = 3) in vec4 a_swirl;  // And the substance.
layout(location = 4) in vec3 a_tint;
layout(location = 5) in vec2 a_state;  // Boost, and how grounded it is.
uniform sampler2DShadow u_shadow_map;
out vec3 v_ray;
out float v_sunlit;
flat out vec4 v_ball, v_rotation, v_body, v_swirl, v_fog;
flat out vec3 v_tint, v_state;

void main() {
  float away = distance(a_ball.xyz, u_eye);
  vec3 ray = (a_ball.xyz - u_eye) / away;
  float halo = away < 12.0 ? 1.6 : 1.15;
  // The quad stands in front of the marble, clear of the floor under it.
  vec3 position = a_ball.xyz + (facing(ray) * halo - ray * 1.6) * a_ball.w;
  v_ray = position - u_eye;

  vec3 lit = (u_shadow_matrix * vec4(a_ball.xyz + (u_sun * 1.5 + facing(ray) * 0.6) * a_ball.w, 1.0)).xyz * 0.5 + 0.5;
  v_sunlit = any(greaterThan(abs(lit.xy - 0.5), vec2(0.49))) ? 1.0 : textureLod(u_shadow_map, lit, 0.0);
  v_ball = a_ball;
  v_rotation = a_rotation;
  v_body = a_body;
  v_swirl = a_swirl;
  v_tint = a_tint;
  // It has faded out before the track under it starts to sink.
  v_state = vec3(a_state * (1.0 - smoothstep(8.0, 12.0, away) * vec2(0.0, 1.0)), clamp((0.75 - away / u_reach) * 8.0, 0.0, 1.0));
  v_fog = vec4(sky(ray), fog_at(away));
  gl_Position = u_view_projection * vec4(position, 1.0);
}
)";

/// The cases are the values of `Pattern` and `Substance`.
inline constexpr std::string_view marble_fragment = R"(
in vec3 v_ray;
in float v_sunlit;
flat in vec4 v_ball, v_rotation, v_body, v_swirl, v_fog;
flat in vec3 v_tint, v_state;
uniform vec3 u_trough;
uniform sampler2D u_backdrop;
uniform int u_pass;  // 0 plain, 1 refracting the backdrop.
out vec4 o_colour;

const float core_radius = 0.53, glass_index = 1.45;

vec3 on_marble(vec3 p) { return p + 2.0 * cross(v_rotation.xyz, cross(v_rotation.xyz, p) - v_rotation.w * p); }

float swirl_at(vec3 p, float soft) {
  int pattern = int(v_body.w + 0.5);
  float around = atan(p.z, p.x), field = 0.2 - abs(p.y - 0.75 * (p.x * p.x - p.z * p.z));
  if (pattern == 1) field = (sin(around * 2.0 + p.y * 4.5) - 0.45) * 0.25;
  if (pattern == 2) field = (sin(p.y * 7.0 + p.x * p.z * 4.0) - 0.4) * 0.16;
  if (pattern == 3) field = (max(abs(p.x), max(abs(p.y), abs(p.z))) - 0.9) * 2.0;
  if (pattern == 4) field = (sin(around * 3.0 + p.y) - 0.35) * 0.3 * length(p.xz);
  return smoothstep(-soft, soft, field);
}

// The trough below, the void around, and two soft lights above.
vec3 mirrored(vec3 d) {
  vec3 below = u_trough * (u_skylight + u_sunlight * 0.7 * v_sunlit);
  vec3 above = sky(d) * 1.6 + u_skylight * (1.0 + 7.0 * smoothstep(0.62, 0.72, dot(d, normalize(vec3(-u_sun.x, 0.9, -u_sun.z)))));
  return mix(below, above, smoothstep(-0.12, 0.08, d.y));
}

vec3 lit(vec3 albedo, vec3 normal) {
  float sun = clamp(dot(normal, u_sun) * 0.7 + 0.3, 0.0, 1.0) * (0.3 + 0.7 * v_sunlit);
  return albedo * (ambient(normal) * 1.2 + 0.08 + u_sunlight * (sun + u_trough * 0.25 * max(-normal.y, 0.0)));
}

void main() {
  vec3 ray = normalize(v_ray), to_centre = v_ball.xyz - u_eye;
  vec3 nearest = (ray * dot(to_centre, ray) - to_centre) / v_ball.w;
  float off = length(nearest), pixel = fwidth(off) + 1e-4;
  float cover = clamp((1.0 - off) / pixel + 0.5, 0.0, 1.0);
  nearest /= max(off * 1.001, 1.0);
  vec3 normal = nearest - ray * sqrt(1.0 - dot(nearest, nearest));
  float edge = 1.0 + dot(normal, ray), fresnel = 0.05 + 0.95 * edge * edge * edge * edge;
  vec3 bounce = reflect(ray, normal);
  int substance = int(v_swirl.w + 0.5);

  // Through the shell to the core, or past it and out again.
  vec3 inside = refract(ray, normal, 1.0 / glass_index);
  float half_way = -dot(normal, inside), reach = half_way * half_way - 1.0 + core_radius * core_radius;
  float clear = substance < 4 ? clamp((off - core_radius * glass_index) / pixel + 0.5, 0.0, 1.0) : 0.0;
  vec3 core = substance < 4 ? normalize(normal + inside * (half_way - sqrt(max(reach, 0.0)))) : normal;
  vec3 own = on_marble(core);
  float swirl = swirl_at(own, 0.02 + pixel);
  vec3 albedo = mix(v_body.rgb, v_swirl.rgb, swirl);
  if (substance == 1) albedo = mix(albedo, 0.62 + 0.38 * cos(6.283 * (edge * 1.6 + own.y * 0.3 + vec3(0.0, 0.33, 0.67))), 0.2 + 0.6 * edge);
  if (substance == 6) albedo *= 1.0 + (hash(floor(own * 14.0)).x - 0.6) * max(0.8 - pixel * 8.0, 0.0);

  vec3 light = lit(albedo, core) + (substance == 2 ? v_swirl.rgb * swirl * 3.0 : vec3(0.0));
  vec3 shine = mirrored(bounce);
  float gloss = substance < 5 ? 1.0 : (substance == 5 ? 0.12 : 0.0);
  if (substance == 4) light = albedo * mix(shine * 0.8, lit(vec3(0.5), normal), 0.15 + 0.5 * swirl);
  vec3 gleam = gloss * (shine * fresnel + u_sunlight * (0.25 + v_sunlit) * 7.0 * smoothstep(0.975 - pixel * 0.2, 0.992, dot(bounce, u_sun)) / (1.0 + 12.0 * pixel));
  gleam += boost_colour * v_state.x * (0.04 + 1.8 * edge * edge);

  vec3 exit = normal + inside * 2.0 * half_way, onward = refract(inside, -exit, glass_index);
  vec3 absorbed = pow(v_tint, vec3(2.0 * half_way)) * (1.0 - fresnel);
  vec3 shell = develop(mix(mirrored(onward) * absorbed + gleam, v_fog.rgb, v_fog.a));
  vec4 seen = u_view_projection * vec4(v_ball.xyz + (exit + onward * 1.8) * v_ball.w, 1.0);
  vec3 through = texture(u_backdrop, seen.xy / seen.w * 0.5 + 0.5).rgb * sqrt(absorbed);
  if (u_pass == 1) shell = 1.0 - (1.0 - through) * (1.0 - develop(gleam + albedo * 0.03));
  vec3 colour = mix(develop(mix(light + gleam, v_fog.rgb, v_fog.a)), shell, clear);
  if (substance == 3) cover *= u_pass == 1 ? 0.3 * clear : 0.5 + 0.5 * max(edge, swirl);

  // Around it, it darkens what it rests on, and its boost glows.
  float ring = clamp(1.0 - (off - 1.0) / 0.55, 0.0, 1.0);
  ring *= u_pass == 0 ? ring * (1.0 - cover) : 0.0;
  float shade = ring * v_state.y * 0.5 * (1.0 - smoothstep(-0.6, 0.5, nearest.y));
  o_colour = vec4(colour * cover + boost_colour * ring * v_state.x * 0.35, cover + shade) * v_state.z;
}
)";

}  // namespace marbles::client::glsl
