#include "client/render/sky_pass.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "client/render/glsl.h"
#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

constexpr std::string_view cloud_noise = R"(
uniform float u_turn, u_warp, u_twist, u_floor, u_ridges, u_middle, u_width, u_strength;
uniform vec3 u_grain, u_axis;

float noise(vec3 p) {
  vec3 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
  vec4 corners = cell.x + cell.y * 57.0 + cell.z * 113.0 + vec4(0.0, 1.0, 57.0, 58.0);
  vec4 low = fract(corners * 0.1031), high = fract((corners + 113.0) * 0.1031);
  low *= low + 33.33;
  high *= high + 33.33;
  vec4 face = mix(fract(low * low * 2.0), fract(high * high * 2.0), f.z);
  return mix(mix(face.x, face.y, f.x), mix(face.z, face.w, f.x), f.y);
}

float billows(vec3 p, int octaves) {
  float sum = 0.0, weight = 0.5;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * noise(p);
    p = p.yzx * 2.13 + 1.7;
    weight *= 0.52;
  }
  return sum + weight;
}

// `warp` is broad, so it is computed for each vertex. The uniforms are the fields of `Clouds`.
vec3 clouded(vec3 d, vec3 warp, int octaves) {
  vec3 p = turned(d, vec3(0.0, 1.0, 0.0), u_twist * d.y) / mix(1.0, abs(d.y) + 0.3, u_floor);
  float cloud = billows(p * u_grain + warp * u_warp, octaves);
  cloud = mix(cloud, max(0.86 - abs(cloud - 0.5) * 4.5, 0.36), u_ridges);
  float belt = 1.0 - smoothstep(0.3, 1.0, abs(dot(d, u_axis) - u_middle) / u_width);
  float bank = smoothstep(0.33, 0.9, cloud) * (0.35 + warp.z);
  float wisp = smoothstep(0.54, 0.9, cloud) * smoothstep(0.3, 0.75, warp.x);
  return sky(d) * mix(0.9, 0.62 + 0.7 * cloud, belt) + (u_nebula * 0.42 * bank * bank + u_wisps * 0.25 * wisp) * belt * u_strength;
}
)";

constexpr std::string_view sky_vertex = R"(
layout(location = 0) in vec3 a_position;
out vec3 v_direction, v_known;

void main() {
  v_direction = turned(a_position, vec3(0.0, 1.0, 0.0), u_turn);
  v_known = vec3(billows(v_direction * 1.7 + 3.0, 2), billows(v_direction * 1.9 + 11.0, 2), noise(v_direction * 1.4 + 7.0));
#if !FINE
  v_known = develop(clouded(v_direction, v_known, 3));
#endif
  gl_Position = (u_view_projection * vec4(u_eye + a_position * 100.0, 1.0)).xyww;
}
)";

constexpr std::string_view sky_fragment = R"(
in vec3 v_direction, v_known;
out vec4 o_colour;

void main() {
  vec3 colour = v_known;
#if FINE
  colour = develop(clouded(normalize(v_direction), v_known, 6));
#endif
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0;
  o_colour = vec4(colour + dither, 1.0);
}
)";

constexpr std::string_view star_vertex = R"(
layout(location = 0) in vec3 a_direction;
layout(location = 1) in vec3 a_corner;  // And how bright the star is.
uniform float u_turn, u_stars, u_pixel;
out vec2 v_offset;
out vec3 v_light;

void main() {
  vec3 d = turned(a_direction, vec3(0.0, 1.0, 0.0), -u_turn), across = normalize(cross(d, vec3(1e-4, 1.0, 0.0)));
  float size = 0.0012 + 0.002 * a_corner.z, shown = max(size, 1.2 * u_pixel);
  v_offset = a_corner.xy;
  v_light = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.88, 0.75), fract(a_corner.z * 91.0)) * a_corner.z * u_stars * size / shown;
  d += (across * a_corner.x + cross(across, d) * a_corner.y) * shown;
  gl_Position = (u_view_projection * vec4(u_eye + d * 100.0, 1.0)).xyww;
}
)";

constexpr std::string_view star_fragment = R"(
in vec2 v_offset;
in vec3 v_light;
out vec4 o_colour;

void main() {
  float light = max(1.0 - dot(v_offset, v_offset), 0.0);
  o_colour = vec4(v_light * light * light, 0.0);
}
)";

void upload_dome(gl::Geometry& geometry, std::int32_t rings) {
  Mesh dome;
  dome.add_part(sphere_mesh(rings), {}, 0, Mount::fixed);
  std::vector<Vec3> directions(dome.vertices.size());
  std::ranges::transform(dome.vertices, directions.begin(), &Vertex::position);
  geometry.upload(std::as_bytes(std::span(directions)), dome.indices, GL_STATIC_DRAW);
}

/// Each is a triangle round a circle of radius 1.
void upload_stars(gl::Geometry& geometry, std::int32_t count) {
  Rng rng(1);
  std::vector<std::array<Vec3, 2>> corners;
  for (std::int32_t star = 0; star < count; ++star) {
    const float height = rng.real(-1, 1);
    const Vec3 place = at_height(direction(rng.real(-pi, pi)) * std::sqrt(1 - height * height), height);
    const float brightness = 0.15F + 0.85F * std::pow(rng.real(0, 1), 3.F);
    for (const Vec2 corner : {Vec2{0, 2}, Vec2{-1.74F, -1}, Vec2{1.74F, -1}})
      corners.push_back({place, Vec3{corner.x, corner.z, brightness}});
  }
  std::vector<std::uint32_t> indices(corners.size());
  std::iota(indices.begin(), indices.end(), 0U);
  geometry.upload(std::as_bytes(std::span(corners)), indices, GL_STATIC_DRAW);
}

}  // namespace

SkyPass::SkyPass(const Quality& quality)
    : sky_({defines_for(quality), glsl::frame, cloud_noise, sky_vertex},
           {defines_for(quality), glsl::frame, cloud_noise, sky_fragment}),
      starlight_({glsl::frame, star_vertex}, {star_fragment}) {
  upload_dome(dome_, quality.fine ? 56 : 40);
  upload_stars(stars_, quality.fine ? 9000 : 2500);
}

void SkyPass::draw(const Frame& frame) const {
  const Atmosphere& air = frame.scene.atmosphere;
  frame.use(sky_);
  sky_.set("u_turn", air.turn);
  sky_.set("u_grain", air.clouds.grain);
  sky_.set("u_warp", air.clouds.warp);
  sky_.set("u_twist", air.clouds.twist);
  sky_.set("u_floor", air.clouds.floor);
  sky_.set("u_ridges", air.clouds.ridges);
  sky_.set("u_axis", air.clouds.axis);
  sky_.set("u_middle", air.clouds.middle);
  sky_.set("u_width", air.clouds.width);
  sky_.set("u_strength", air.clouds.strength);
  dome_.draw();

  glEnable(GL_BLEND);
  if (air.stars <= 0) return;
  frame.use(starlight_);
  starlight_.set("u_turn", air.turn);
  starlight_.set("u_stars", air.stars);
  starlight_.set("u_pixel", frame.pixel);
  stars_.draw();
}

}  // namespace marbles::client
