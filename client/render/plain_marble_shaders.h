#pragma once

#include <string_view>

// Marbles on the low preset. They keep the look of marble_shaders.h, but no ray is traced: a marble is shaded
// as if it were seen from far off, in the frame of `marble_disc`.

namespace marbles::client::glsl {

/// An octagon that lies just inside and behind the marble, as a strip of eight corners.
inline constexpr std::string_view marble_depth_vertex = R"(
uniform float u_pixel;

void main() {
  float angle = float((gl_VertexID + 1) / 2) * ((gl_VertexID & 1) == 1 ? 0.7854 : -0.7854);
  float solid = max(1.0 - u_pixel * distance(a_ball.xyz, u_eye) / a_ball.w, 0.0);
  bool is_clear = int(a_swirl.w + 0.5) == 3 || opacity() < 1.0;
  gl_Position = on_disc(vec2(cos(angle), sin(angle)) * (is_clear ? 0.0 : solid), 1.55);
}
)";

/// Around it, a marble darkens what it rests on, and its boost glows.
inline constexpr std::string_view marble_halo_vertex = R"(
out vec2 v_place;
flat out vec3 v_halo;  // Glow, shade, and how upright the disc is.

void main() {
  float shade = a_state.y * (1.0 - smoothstep(8.0, 12.0, distance(a_ball.xyz, u_eye)));
  v_halo = vec3(vec2(a_state.x * 0.35, shade * 0.5) * opacity(), marble_frame()[1].y);
  v_place = corner() * (max(v_halo.x, v_halo.y) < 0.02 ? 0.0 : 1.42);
  if (v_halo.x < 0.02) v_place.y = min(v_place.y, 0.45 / max(v_halo.z, 0.1));
  gl_Position = on_disc(v_place, 1.5);
}
)";

inline constexpr std::string_view marble_halo_fragment = R"(
in vec2 v_place;
flat in vec3 v_halo;
out vec4 o_colour;

void main() {
  float square = dot(v_place, v_place), ring = square < 0.97 ? 0.0 : max(2.0 - square, 0.0);
  float below = clamp(0.45 - v_place.y * v_halo.z, 0.0, 1.0);
  o_colour = vec4(boost_colour * v_halo.x, v_halo.y * below) * (ring * ring * 0.9);
}
)";

/// The cases are the values of `Pattern` and `Substance`.
inline constexpr std::string_view plain_marble_vertex = R"(
layout(location = 1) in vec4 a_rotation;
layout(location = 2) in vec4 a_body;  // And the pattern.
layout(location = 4) in vec3 a_tint;
uniform sampler2DShadow u_shadow_map;
uniform vec3 u_trough;
uniform float u_pixel;
out vec3 v_place;  // And how much of the sun it gets.
// Three axes of the marble's own, and three directions of the world, each with a number that is named below.
flat out vec4 v_x, v_y, v_z, v_sun, v_up, v_lamp;
flat out vec4 v_body, v_swirl, v_tint, v_below, v_above, v_fog, v_wave;

vec3 own_axis(vec3 p) { return p + 2.0 * cross(a_rotation.xyz, cross(a_rotation.xyz, p) + a_rotation.w * p); }

void main() {
  mat3 frame = marble_frame();
  float away = distance(a_ball.xyz, u_eye), pixel = u_pixel * away / a_ball.w;
  int pattern = int(a_body.w + 0.5), substance = int(a_swirl.w + 0.5);
  vec3 lit = (u_shadow_matrix * vec4(a_ball.xyz + (u_sun * 1.5 + facing(-frame[2]) * 0.6) * a_ball.w, 1.0)).xyz * 0.5 + 0.5;
  float sunlit = any(greaterThan(abs(lit.xy - 0.5), vec2(0.49))) ? 1.0 : textureLod(u_shadow_map, lit, 0.0);
  v_place = vec3(corner() * (1.0 + 0.5 * pixel), sunlit);

  // A pattern is one wave, of so many turns around the marble, along it and across it, cut off at a level.
  v_wave = pattern == 1 ? vec4(2.0, 0.716, 0.0, 0.45) : pattern == 2 ? vec4(0.0, 1.114, 0.637, 0.4) : vec4(3.0, 0.159, 0.0, 0.35);
  float steepness = pattern == 0 ? 1.0 : pattern == 3 ? 2.0 : pattern == 2 ? 0.16 : 0.25;
  float gloss = substance < 5 ? 1.0 : (substance == 5 ? 0.12 : 0.0);
  v_x = vec4(own_axis(vec3(1.0, 0.0, 0.0)) * frame, 1.0 / pixel);
  v_y = vec4(own_axis(vec3(0.0, 1.0, 0.0)) * frame, 0.7 * steepness / (0.02 + 1.2 * pixel));
  v_z = vec4(own_axis(vec3(0.0, 0.0, 1.0)) * frame, substance == 6 ? max(0.8 - pixel * 10.0, 0.0) : 0.0);
  v_sun = vec4(u_sun * frame, 1.0 / (0.017 + 0.25 * pixel));
  v_up = vec4(vec3(0.0, 1.0, 0.0) * frame, substance < 4 ? 1.3 : 1.0);
  v_lamp = vec4(normalize(vec3(-u_sun.x, 0.9, -u_sun.z)) * frame, gloss * 7.0 / (1.0 + 14.0 * pixel));
  v_body = a_body;
  v_swirl = a_swirl;
  v_tint = vec4(pow(a_tint, vec3(1.55)), gloss);
  v_below = vec4(u_trough * (u_skylight + u_sunlight * 0.7 * sunlit), a_state.x);
  v_above = vec4(sky(normalize(vec3(frame[2].x, 0.4, frame[2].z))) * 1.6 + u_skylight, opacity());
  v_fog = vec4(sky(-frame[2]), fog_at(away));
  // The quad stands in front of the marble, clear of the floor under it.
  gl_Position = on_disc(v_place.xy, 1.6);
}
)";

inline constexpr std::string_view plain_marble_fragment = R"(
in vec3 v_place;
flat in vec4 v_x, v_y, v_z, v_sun, v_up, v_lamp;
flat in vec4 v_body, v_swirl, v_tint, v_below, v_above, v_fog, v_wave;
out vec4 o_colour;

#define SHARPNESS v_x.w
#define PATTERN_SHARPNESS v_y.w
#define GRAIN v_z.w
#define GLINT_SHARPNESS v_sun.w
#define CORE_SHRINK v_up.w
#define GLINT v_lamp.w
#define PATTERN v_body.w
#define SUBSTANCE v_swirl.w
#define GLOSS v_tint.w
#define BOOST v_below.w
#define OPACITY v_above.w

float unit(float x) { return clamp(x, 0.0, 1.0); }

// Nearly the sine of so many turns.
float sine(float turns) {
  float x = turns - round(turns);
  return x * (8.0 - 16.0 * abs(x));
}

// Nearly the angle of a direction, in turns.
float bearing(vec2 way) {
  float x = (abs(way.x) - abs(way.y)) / (abs(way.x) + abs(way.y) + 1e-6);
  float angle = 0.125 + x * (0.0312 * x * x - 0.1562);
  angle = way.x < 0.0 ? 0.5 - angle : angle;
  return way.y < 0.0 ? -angle : angle;
}

float swirl_at(vec3 p) {
  float field = sine(dot(v_wave.xyz, vec3(bearing(p.xz), p.y, p.x * p.z))) - v_wave.w;
  field = PATTERN == 0.0 ? 0.2 - abs(p.y - 0.75 * (p.x * p.x - p.z * p.z)) : field;
  field = PATTERN == 3.0 ? max(abs(p.x), max(abs(p.y), abs(p.z))) - 0.9 : field;
  return unit(field * PATTERN_SHARPNESS + 0.5);
}

// The trough below, the void around, and a soft light above.
vec3 mirrored(vec3 d) {
  return mix(v_below.rgb, v_above.rgb, unit(dot(d, v_up.xyz) * 6.0 + 0.62)) + u_skylight * (7.0 * unit(dot(d, v_lamp.xyz) * 12.0 - 7.55));
}

void main() {
  vec2 place = v_place.xy;
  float square = dot(place, place), off = sqrt(square), cover = unit((1.0 - off) * SHARPNESS + 0.5);
  if (cover <= 0.0) discard;
  float bulge = sqrt(max(1.0 - square, 0.0)), edge = 1.0 - bulge, fresnel = 0.05 + 0.95 * (edge * edge) * (edge * edge);
  vec3 bounce = vec3(2.0 * bulge * place, 2.0 * bulge * bulge - 1.0), shine = mirrored(bounce);

  // Glass magnifies the core, and shows a little of its far side.
  vec3 core = vec3(place * CORE_SHRINK, 0.0);
  core = normalize(vec3(core.xy, sqrt(max(1.0 - dot(core.xy, core.xy), 0.0)) - 0.73 * (CORE_SHRINK - 1.0)));
  vec3 own = vec3(dot(core, v_x.xyz), dot(core, v_y.xyz), dot(core, v_z.xyz));
  float swirl = swirl_at(own), height = dot(core, v_up.xyz), speck = fract(dot(floor(own * 14.0), vec3(0.1031, 0.3713, 0.7297)));
  vec3 rainbow = 0.24 + 1.52 * abs(fract(edge * 1.6 + own.y * 0.3 + vec3(0.0, 0.33, 0.67)) - 0.5);
  vec3 albedo = mix(mix(v_body.rgb, v_swirl.rgb, swirl), rainbow, SUBSTANCE == 1.0 ? 0.2 + 0.6 * edge : 0.0);
  albedo *= 1.0 + (fract(speck * speck * 97.0) - 0.6) * GRAIN;

  float sun = unit(dot(core, v_sun.xyz) * 0.7 + 0.3) * (0.3 + 0.7 * v_place.z);
  vec3 light = mix(u_groundlight, u_skylight, height * 0.5 + 0.5) * 1.2 + u_sunlight * sun + v_below.rgb * (0.3 * max(-height, 0.0)) + (SUBSTANCE == 2.0 ? 0.08 + 3.0 * swirl : 0.08);
  float metal = SUBSTANCE == 4.0 ? 0.85 - 0.5 * swirl : 0.0;
  light = albedo * (light * (SUBSTANCE == 4.0 ? 0.5 - 0.5 * metal : 1.0) + shine * (0.8 * metal));

  float clear = SUBSTANCE < 4.0 ? unit((off - 0.7685) * SHARPNESS + 0.5) : 0.0;
  light = mix(light, mirrored(vec3(-place * off, -1.28 * bulge)) * v_tint.rgb * (1.0 - fresnel), clear);
  float glint = unit((dot(bounce, v_sun.xyz) - 0.992) * GLINT_SHARPNESS + 1.0);
  light += shine * (fresnel * GLOSS) + u_sunlight * ((0.25 + v_place.z) * GLINT * glint * glint) + boost_colour * (BOOST * (0.04 + 1.8 * edge * edge));
  cover *= OPACITY * (SUBSTANCE == 3.0 ? 0.5 + 0.5 * max(edge, swirl) : 1.0);
  o_colour = vec4(develop(mix(light, v_fog.rgb, v_fog.a)), 1.0) * cover;
}
)";

}  // namespace marbles::client::glsl
