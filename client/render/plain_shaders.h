#pragma once

#include <string_view>

// Solids on the low preset. A processor pays for every branch at every pixel, so here light and fog are
// worked out for each vertex, and all finishes are one pattern: a wave across and a wave along, combined.

namespace marbles::client::glsl {

/// The cases are the values of `Finish`.
inline constexpr std::string_view plain_vertex = R"(
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_colour;
layout(location = 3) in vec4 a_marking;
uniform float u_shadow_offset;
out vec3 v_shadow, v_shaded, v_lit;
out vec2 v_phase;
flat out vec4 v_wave, v_mark;

void main() {
  vec3 normal = a_normal, position = placed(normal), ray = position - u_eye;
  int finish = int(a_marking.w + 0.5);
  float side = a_marking.x, along = a_marking.y, arrow = along + abs(side) * 0.9 - fract(u_seconds * 1.5) * 2.0, flow = fract(u_seconds);

  // The two waves' half widths, and the weights of their sum and their product.
  vec4 wave = vec4(1.0, 0.25, 0.0, 1.0), mark = vec4(0.92, 0.9, 0.95, 1.0);
  vec2 phase = vec2(0.0);
  if (finish == 2 || finish == 3) { phase = vec2(side / 4.0, along); wave.x = 0.0055; mark.a = 0.55; }
  else if (finish == 4) phase.y = along / 0.5236;
  else if (finish == 5) { phase = vec2(side, along) / 0.28; wave = vec4(0.25, 0.25, 1.0, -2.0); }
  else if (finish == 6) { phase.y = a_position.y; mark = vec4(0.0, 0.0, 0.0, 0.12); }
  else if (finish == 9 || finish == 10) { phase = vec2(side * 4.0, along * 0.6 + side * 2.0 - flow); wave.x = 0.2; mark.a = 0.5; }
  else if (finish == 11) { phase.y = arrow; wave.y = 0.11; mark.rgb = vec3(0.1, 0.9, 1.0); }
  else if (finish == 12) { phase = vec2(along + side, along - side) * 2.5; wave = vec4(0.03, 0.03, 1.0, -1.0); }
  else if (finish == 13) { phase = vec2(side, along) * 2.5; wave.xy = vec2(0.16); mark.a = 0.55; }
  else if (finish == 14) { phase.y = along * 2.0 - flow; wave.y = 0.1; mark.a = 0.5; }
  else if (finish == 15) { phase = vec2(along + side, along - side) * 4.0; wave = vec4(0.25, 0.25, 1.0, -2.0); mark.a = 0.12; }
  else if (finish == 16 || finish == 17) { phase.y = ((finish == 16 ? -side : side) - flow) * 2.0; mark.a = 0.5; }
  else if (finish == 18) { phase.y = arrow * 1.5; mark.rgb = vec3(0.1); }
  else mark.a = 0.0;

  vec3 albedo = finish == 5 ? vec3(0.015) : a_colour, view = normalize(-ray);
  float glow = finish == 8 || finish == 10 ? 1.6 : (finish == 9 ? 0.35 : 0.0), fog = fog_at(length(ray));
  vec3 shaded = albedo * (ambient(normal) + u_sunlight * (0.07 * max(dot(normal, view), 0.0) + 0.12 * albedo) + glow);
  v_shaded = develop(mix(shaded, sky(-view), fog));
  v_lit = develop(mix(shaded + albedo * u_sunlight * max(dot(normal, u_sun), 0.0), sky(-view), fog));
  v_phase = phase;
  v_wave = wave;
  v_mark = vec4(mark.rgb * 0.9, mark.a * (1.0 - fog));
  v_shadow = (u_shadow_matrix * vec4(position + normal * u_shadow_offset, 1.0)).xyz * 0.5 + vec3(0.5, 0.5, 0.4996);
  gl_Position = u_view_projection * vec4(position, 1.0);
}
)";

inline constexpr std::string_view plain_fragment = R"(
in vec3 v_shadow, v_shaded, v_lit;
in vec2 v_phase;
flat in vec4 v_wave, v_mark;
uniform sampler2DShadow u_shadow_map;
out vec4 o_colour;

void main() {
  vec2 edge = abs(v_shadow.xy - 0.5);
  float sun = max(texture(u_shadow_map, v_shadow), min((max(edge.x, edge.y) - 0.42) * 12.5, 1.0));
  vec2 waves = clamp((v_wave.xy - abs(v_phase - round(v_phase))) / (fwidth(v_phase) + 1e-5) + 0.5, 0.0, 1.0);
  float mark = v_wave.z * (waves.x + waves.y) + v_wave.w * waves.x * waves.y;
  o_colour = vec4(mix(mix(v_shaded, v_lit, sun), v_mark.rgb * (0.7 + 0.3 * sun), mark * v_mark.a), 1.0);
}
)";

}  // namespace marbles::client::glsl
