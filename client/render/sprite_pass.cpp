#include "client/render/sprite_pass.h"

#include "client/render/glsl.h"

namespace marbles::client {
namespace {

constexpr std::string_view sprite_vertex = R"(
layout(location = 0) in vec4 a_from;  // And the radius.
layout(location = 1) in vec4 a_to;    // And how round the ends are.
layout(location = 2) in vec4 a_colour;
layout(location = 3) in float a_hides;
out vec2 v_offset;
out vec4 v_colour;

void main() {
  vec3 ray = normalize(a_from.xyz - u_eye);
  vec3 across = normalize(cross(a_to.xyz - a_from.xyz + vec3(1e-5, 0.0, 0.0), ray));
  vec3 end = corner().x < 0.0 ? a_from.xyz : a_to.xyz;
  vec3 position = end + (cross(ray, across) * corner().x * a_to.w + across * corner().y) * a_from.w;
  v_offset = corner() * vec2(a_to.w, 1.0);
  v_colour = vec4(develop(a_colour.rgb), a_hides) * a_colour.a;
  gl_Position = u_view_projection * vec4(position, 1.0);
}
)";

constexpr std::string_view sprite_fragment = R"(
in vec2 v_offset;
in vec4 v_colour;
out vec4 o_colour;

void main() { o_colour = v_colour * (1.0 - smoothstep(0.25, 1.0, length(v_offset))); }
)";

}  // namespace

SpritePass::SpritePass() : program_({glsl::frame, glsl::quad, sprite_vertex}, {sprite_fragment}) {}

void SpritePass::draw(const Frame& frame) {
  using Record = std::array<float, 13>;
  std::vector<Record> records;
  records.reserve(frame.scene.sprites.size());
  for (const auto& [from, to, radius, colour, opacity, glows, round] : frame.scene.sprites)
    records.push_back({from.x, from.y, from.z, radius, to.x, to.y, to.z, round ? 1.F : 0.F, colour.x,
                       colour.y, colour.z, opacity, glows ? 0.F : 1.F});
  frame.use(program_);
  quads_.stream_quads<Record>(records);
}

}  // namespace marbles::client
