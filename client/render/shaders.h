#pragma once

#include <string_view>

// GLSL for the world, within what OpenGL 3.3 core and OpenGL ES 3.0 share. A stage is joined from parts.

namespace marbles::client::glsl {

/// The void's colour in any direction. The fog uses it too, so that far track melts into what is behind it.
inline constexpr std::string_view atmosphere = R"(
uniform vec3 u_zenith, u_horizon, u_depths, u_nebula;

vec3 sky(vec3 d) {
  vec3 colour = mix(u_horizon, d.y > 0.0 ? u_zenith : u_depths, smoothstep(0.0, 0.75, sqrt(abs(d.y) + 0.02) - 0.14));
  vec3 p = d * 2.6 + 0.55 * sin(d.yzx * 5.3 + vec3(1.0, 4.0, 2.0)) + 0.2 * sin(d.zxy * 11.0);
  float cloud = 0.5 + 0.5 * sin(p.x * 1.3 + p.y * 2.1) * cos(p.z * 1.2 - p.y * 1.7);
  return colour + u_nebula * 0.2 * cloud * cloud * cloud * (1.0 - d.y * d.y);
}

// A filmic curve (Narkowicz's fit to ACES), and then the screen's gamma.
vec3 develop(vec3 light) {
  light = clamp(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0);
  return pow(light, vec3(1.0 / 2.2));
}
)";

inline constexpr std::string_view sky_vertex = R"(
layout(location = 0) in vec3 a_position;
uniform mat4 u_view_projection;
uniform vec3 u_eye;
out vec3 v_direction, v_colour;

void main() {
  v_direction = a_position;
  v_colour = develop(sky(a_position));
  gl_Position = (u_view_projection * vec4(u_eye + a_position * 100.0, 1.0)).xyww;
}
)";

inline constexpr std::string_view sky_fragment = R"(
in vec3 v_direction, v_colour;
uniform float u_stars;
out vec4 o_colour;

vec3 hash(vec3 p) {
  p = fract(p * vec3(0.1031, 0.1030, 0.0973));
  p += dot(p, p.yxz + 33.33);
  return fract((p.xxy + p.yxx) * p.zyx);
}

void main() {
  // Each cell of a grid around the viewer may hold one star.
  vec3 p = normalize(v_direction) * 70.0;
  vec3 luck = hash(floor(p));
  float away = length(fract(p) - 0.25 - 0.5 * luck);
  float rank = fract(luck.x * 37.0 + luck.y * 91.0);
  float star = (1.0 - smoothstep(0.0, 0.1 + 0.14 * rank * rank, away)) * rank * rank * u_stars;
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0;
  o_colour = vec4(v_colour + star * mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.88, 0.75), luck.z) + dither, 1.0);
}
)";

inline constexpr std::string_view solid_vertex = R"(
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_colour;
layout(location = 3) in vec4 a_marking;
uniform mat4 u_model, u_view_projection, u_shadow_matrix;
uniform vec3 u_eye;
uniform float u_presence, u_clear_distance, u_visibility, u_shadow_offset;
out vec3 v_local, v_position, v_normal, v_colour, v_shadow;
out vec4 v_marking, v_fog;

void main() {
  v_local = a_position;
  v_position = (u_model * vec4(a_position, 1.0)).xyz;
  v_normal = normalize(mat3(u_model) * a_normal);
  v_colour = a_colour;
  v_marking = a_marking;
  // Looking the shadow up a little off the surface keeps the surface from shading itself.
  v_shadow = (u_shadow_matrix * vec4(v_position + v_normal * u_shadow_offset, 1.0)).xyz * 0.5 + 0.5;
  vec3 ray = v_position - u_eye;
  v_fog = vec4(sky(normalize(ray)), 1.0 - u_presence * exp(-max(length(ray) - u_clear_distance, 0.0) / u_visibility));
  gl_Position = u_view_projection * vec4(v_position, 1.0);
}
)";

inline constexpr std::string_view lighting = R"(
in vec3 v_local, v_position, v_normal, v_colour, v_shadow;
in vec4 v_marking, v_fog;
uniform vec3 u_eye, u_sun;
uniform float u_shadow_texel;
uniform sampler2DShadow u_shadow_map;
out vec4 o_colour;

const vec3 boost_colour = vec3(0.15, 0.7, 1.0);

float sunshine() {
  float lit = 0.0;
  vec2 tap = vec2(0.9, 0.35) * u_shadow_texel;
  for (int turn = 0; turn < 4; ++turn) {
    lit += texture(u_shadow_map, vec3(v_shadow.xy + tap, v_shadow.z - 0.0002));
    tap = vec2(-tap.y, tap.x);
  }
  vec2 edge = abs(v_shadow.xy - 0.5);
  return mix(lit * 0.25, 1.0, smoothstep(0.42, 0.5, max(edge.x, edge.y)));
}

vec3 shade(vec3 albedo, vec3 normal, float gloss, float openness) {
  vec3 view = normalize(u_eye - v_position);
  vec3 ambient = mix(min(u_nebula * 0.16, 0.07) + vec3(0.07, 0.06, 0.11), min(u_horizon * 0.8, 0.14) + vec3(0.2, 0.21, 0.3), normal.y * 0.5 + 0.5);
  ambient += vec3(0.07, 0.07, 0.09) * max(dot(normal, view), 0.0);
  float sun = max(dot(normal, u_sun), 0.0) * sunshine();
  float glint = pow(max(dot(normal, normalize(u_sun + view)), 0.0), 70.0);
  glint /= 1.0 + 40.0 * dot(fwidth(normal), fwidth(normal));  // Or a thin bevel would sparkle.
  float rim = pow(1.0 - max(dot(normal, view), 0.0), 5.0);
  return (albedo * (ambient + vec3(0.72, 0.66, 0.56) * sun) + gloss * (0.4 * glint * sun + rim * 0.22 * ambient)) * openness;
}

vec4 through_fog(vec3 light) { return vec4(develop(mix(light, v_fog.rgb, v_fog.a)), 1.0); }
)";

/// The cases are the values of `Finish`.
inline constexpr std::string_view terrain_fragment = R"(
uniform vec3 u_marble;
uniform float u_marble_radius, u_boost, u_seconds;

// 1 where x < limit, with an edge one pixel soft.
float below(float x, float limit, float pixel) { return clamp((limit - x) / pixel + 0.5, 0.0, 1.0); }

// A square wave from -1 to 1 that fades to 0 when it is too fine to see.
float stripes(float x, float period, float pixel) {
  float wave = (0.25 - abs(fract(x / period + 0.25) - 0.5)) * period * 2.0 / pixel;
  return clamp(wave, -1.0, 1.0) * (1.0 - smoothstep(0.25, 0.6, pixel / period));
}

void main() {
  int finish = int(v_marking.w + 0.5);
  float side = v_marking.x, along = v_marking.y;
  vec2 pixel = max(fwidth(v_marking.xy), 1e-4);
  float rise_pixel = max(fwidth(v_local.y), 1e-4);
  const vec3 white = vec3(0.92, 0.9, 0.95);
  vec3 chequer = mix(vec3(0.015, 0.012, 0.04), white, 0.5 + 0.5 * stripes(side, 0.28, pixel.x) * stripes(along, 0.28, pixel.y));

  vec3 albedo = v_colour;
  if (finish == 2 || finish == 3) {
    albedo = mix(albedo, white, 0.55 * below(abs(side), 0.022, pixel.x) * (0.5 + 0.5 * stripes(along + 0.25, 1.0, pixel.y)));
  }
  if (finish == 3) albedo = mix(albedo, chequer, below(along, 0.42, pixel.y));
  if (finish == 4) albedo = mix(albedo, white, 0.5 + 0.5 * stripes(along, 0.5236, pixel.y));
  if (finish == 5) albedo = chequer;
  if (finish == 6) albedo *= 1.0 + 0.13 * stripes(v_local.y, 1.0, rise_pixel) + 0.1 * stripes(v_local.y, 2.5, rise_pixel);
  if (finish == 7) albedo *= 1.0 + 0.045 * stripes(side + 1.0, 8.0, pixel.x) * stripes(along + 1.0, 8.0, pixel.y);
  float glow = finish == 8 ? 1.0 : 0.0;
  if (finish == 9 || finish == 10) {
    float flow = along * 2.0 - u_seconds * (finish == 9 ? 5.0 : 1.2);
    float foam = smoothstep(0.35, 0.9, sin(flow * 2.0 + 4.0 * sin(side * 23.0)) * sin(side * 31.0 + flow * 0.7));
    albedo = mix(albedo, finish == 9 ? white : vec3(1.0, 0.6, 0.08), foam * 0.7);
    glow = finish == 9 ? 0.25 : 1.2;
  }
  if (finish >= 11) {
    float soft = pixel.x + pixel.y, mark;
    vec2 tile = abs(fract(vec2(side, along) * 2.5) - 0.5) * 0.4;
    float arrow = along + abs(side) * 0.9 - u_seconds * 1.5;
    if (finish == 11) mark = below(abs(fract(arrow) - 0.5), 0.11, soft);
    else if (finish == 18) mark = 0.5 + 0.5 * stripes(arrow, 0.667, soft);
    else if (finish == 12) mark = below(abs(tile.x + tile.y - 0.2), 0.01, soft) * min(0.04 / soft, 1.0);
    else if (finish == 13) mark = 0.55 * below(length(tile), 0.075, soft);
    else if (finish == 14) mark = 0.5 * below(abs(fract(along * 2.0 - u_seconds) - 0.5), 0.1, pixel.y * 2.0);
    else if (finish == 15) mark = 0.07 + 0.07 * stripes(side + along, 0.25, soft) * stripes(side - along, 0.25, soft);
    else mark = 0.3 + 0.3 * stripes((finish == 16 ? -side : side) + tile.y * 1.5 - u_seconds, 0.5, soft);
    albedo = mix(albedo, finish == 11 ? vec3(0.1, 0.75, 1.0) : finish == 18 ? vec3(0.02) : white, mark);
    glow = finish == 11 ? mark * 0.6 : 0.0;
  }
  bool plastic = (finish >= 1 && finish <= 4) || (finish >= 11 && finish != 15);
  if (plastic) albedo *= 1.0 - 0.5 * below(min(along, v_marking.z), 0.011, pixel.y) * min(0.02 / pixel.y, 1.0);

  // The marble darkens what is near it, which shows its height even in shadow. Boosting, it lights it up.
  vec3 normal = normalize(v_normal);
  vec3 to_marble = (u_marble - v_position) / u_marble_radius;
  float spread = dot(to_marble, to_marble);
  float cover = max(dot(normal, to_marble), 0.0) * inversesqrt(spread) / spread;
  vec3 light = shade(albedo, normal, plastic ? 1.0 : 0.0, 1.0 - min(cover, 0.85)) + albedo * glow;
  o_colour = through_fog(mix(light, boost_colour * 1.3, u_boost * 0.8 * exp(-spread / 9.0)));
}
)";

inline constexpr std::string_view marble_fragment = R"(
uniform vec3 u_body, u_swirl, u_trough;
uniform float u_mirror, u_glow, u_boost, u_hidden;

void main() {
  vec3 normal = normalize(v_normal);
  vec3 view = normalize(u_eye - v_position);
  float edge = 1.0 - max(dot(normal, view), 0.0);
  if (u_hidden > 0.5) {
    o_colour = vec4(1.0, 1.0, 1.0, 0.12 + 0.75 * edge);
    return;
  }

  // One wavy band, like the seam of a tennis ball, shows the spin about any axis.
  vec3 p = normalize(v_local);
  float band = 1.0 - smoothstep(0.17, 0.23, abs(p.y - 0.75 * (p.x * p.x - p.z * p.z)));
  vec3 albedo = mix(u_body, u_swirl, band);
  vec3 light = shade(albedo, normal, 0.5 + 5.0 * u_mirror, 1.15) + u_swirl * band * u_glow;

  vec3 bounce = reflect(-view, normal);
  vec3 surroundings = mix(u_trough * 0.6, sky(bounce) * 3.0 + 0.5 * smoothstep(0.5, 0.9, bounce.y), smoothstep(-0.15, 0.1, bounce.y));
  light = mix(light, surroundings * mix(albedo, vec3(1.0), edge), u_mirror * (0.6 + 0.4 * edge));
  light += u_mirror * 3.0 * pow(max(dot(bounce, u_sun), 0.0), 120.0);
  o_colour = through_fog(light + boost_colour * u_boost * (0.1 + 2.5 * edge * edge));
}
)";

inline constexpr std::string_view highlight_fragment = R"(
in vec3 v_normal;
out vec4 o_colour;

void main() {
  float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 14.0));
  o_colour = vec4(vec3(0.2, 1.0, 0.85) * (0.8 + 0.2 * v_normal.y), 0.55 + 0.2 * stripe);
}
)";

inline constexpr std::string_view depth_vertex = R"(
layout(location = 0) in vec3 a_position;
uniform mat4 u_model, u_shadow_matrix;

void main() { gl_Position = u_shadow_matrix * u_model * vec4(a_position, 1.0); }
)";

inline constexpr std::string_view depth_fragment = "void main() {}";

}  // namespace marbles::client::glsl
