#include "client/render/sky_pass.h"

#include "client/render/glsl.h"

namespace marbles::client {
namespace {

constexpr std::string_view clouds = R"(
uniform float u_turn, u_stars;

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

// `warp` is broad, so it is computed for each vertex.
vec3 clouded(vec3 d, vec3 warp, int octaves) {
  float cloud = billows(d * vec3(2.4, 3.6, 2.4) + warp * 1.5, octaves);
  float bank = smoothstep(0.36, 0.9, cloud) * (0.35 + warp.z);
  float wisp = smoothstep(0.56, 0.9, cloud) * smoothstep(0.35, 0.75, warp.x);
  return sky(d) * (0.62 + 0.7 * cloud) + u_nebula * 0.42 * bank * bank + u_wisps * 0.3 * wisp;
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

// Each cell of a grid around the viewer may hold one.
vec3 star(vec3 p, float size) {
  vec3 luck = hash(floor(p));
  vec3 off = fract(p) - 0.25 - 0.5 * luck;
  float rank = fract(luck.x * 37.0 + luck.y * 91.0);
  rank *= rank * rank;
  float light = max(1.0 - dot(off, off) / (size * (0.3 + rank)), 0.0);
  return light * light * rank * mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.88, 0.75), luck.z);
}

void main() {
  vec3 d = normalize(v_direction), colour = v_known, stars = star(d * 64.0, 0.03);
#if FINE
  colour = develop(clouded(d, v_known, 6));
  stars += 0.5 * star(d * 150.0, 0.045) * v_known.z;
#endif
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0;
  o_colour = vec4(colour + stars * u_stars + dither, 1.0);
}
)";

constexpr std::string_view planet_vertex = R"(
out vec3 v_offset;
flat out vec3 v_towards;
flat out int v_planet;

void main() {
  // Bearing, height and size. The first has rings.
  vec3 planet = gl_InstanceID == 0 ? vec3(0.4, -0.06, 0.17) : gl_InstanceID == 1 ? vec3(2.5, 0.06, 0.075) : vec3(4.4, -0.16, 0.12);
  v_towards = normalize(vec3(cos(planet.x + 3.0 * u_turn), planet.y, sin(planet.x + 3.0 * u_turn)));
  v_offset = facing(v_towards) * 1.26;
  if (gl_InstanceID == 0) v_offset.xz *= 1.72;
  v_planet = gl_InstanceID;
  gl_Position = (u_view_projection * vec4(u_eye + (v_towards + v_offset * planet.z) * 100.0, 1.0)).xyww;
}
)";

constexpr std::string_view planet_fragment = R"(
in vec3 v_offset;
flat in vec3 v_towards;
flat in int v_planet;
out vec4 o_colour;

void main() {
  float off = length(v_offset), cover = clamp((1.0 - off) / fwidth(off), 0.0, 1.0);
  vec3 normal = v_offset - v_towards * sqrt(max(1.0 - off * off, 0.0));
  vec3 side = cross(v_towards, vec3(0.0, 1.0, 0.0));
  vec3 pole = normalize(vec3(0.0, 1.0, 0.0) + side * 0.36 - v_towards * 0.22);
  vec3 light = normalize(side * (v_planet == 2 ? -0.8 : 0.8) + vec3(0.0, 0.6, 0.0) - v_towards * 0.1);
  float height = dot(normal, pole), day = smoothstep(-0.1, 0.9, dot(normal, light));

  vec3 face = v_planet == 1 ? normal * 3.0 : normal * 1.2 + pole * height * 7.0;
  vec3 pale = u_sunlight * 0.3 + u_wisps * 0.2;
  vec3 ground = mix(v_planet == 1 ? pale * 0.4 : u_nebula * 0.5, pale, smoothstep(0.35, 0.7, billows(face + 5.0, 1 + 3 * FINE)));
  vec3 haze = sky(v_towards);
  vec4 colour = vec4(develop(haze * 0.7 + (ground + u_wisps * pow(min(off, 1.0), 14.0) * 0.5) * day), 1.0) * cover;
  float air = clamp(1.0 - (off - 1.0) / 0.25, 0.0, 1.0);
  colour.rgb += develop(u_wisps * 0.5) * 0.25 * air * air * air * (1.0 - cover) * (0.2 + day);

  if (v_planet == 0) {
    float depth = -dot(v_offset, pole) / dot(v_towards, pole);
    vec3 on_ring = v_offset + v_towards * depth;
    float radius = length(on_ring);
    float ring = smoothstep(1.3, 1.38, radius) * (1.0 - smoothstep(2.1, 2.2, radius)) * (0.25 + 0.6 * noise(vec3(radius * 11.0)));
    ring *= depth < 0.0 ? 1.0 : 1.0 - cover;
    float shade = dot(on_ring, light) < 0.0 ? smoothstep(0.9, 1.05, length(cross(on_ring, light))) : 1.0;
    colour = mix(colour, vec4(develop(haze + pale * shade), 1.0), ring);
  }
  o_colour = colour * min(u_stars * 2.0, 1.0);
}
)";

}  // namespace

SkyPass::SkyPass(const Quality& quality)
    : sky_({defines_for(quality), glsl::frame, clouds, sky_vertex},
           {defines_for(quality), glsl::frame, clouds, sky_fragment}),
      planets_({glsl::frame, glsl::quad, clouds, planet_vertex},
               {defines_for(quality), glsl::frame, clouds, planet_fragment}) {
  Mesh dome;
  dome.add_part(sphere_mesh(quality.fine ? 56 : 30), {}, 0, Mount::fixed);
  std::vector<Vec3> directions(dome.vertices.size());
  std::ranges::transform(dome.vertices, directions.begin(), &Vertex::position);
  dome_.upload(std::as_bytes(std::span(directions)), dome.indices, GL_STATIC_DRAW);
}

void SkyPass::draw(const Frame& frame) const {
  const Atmosphere& air = frame.scene.atmosphere;
  const auto use = [&](const gl::Program& program) {
    frame.use(program);
    program.set("u_turn", air.turn);
    program.set("u_stars", air.stars);
  };
  use(sky_);
  dome_.draw();
  glEnable(GL_BLEND);
  use(planets_);
  quads_.draw_quads(air.stars > 0 ? 3 : 0);
}

}  // namespace marbles::client
