#include "client/render/overlay_pass.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

#include "proto/text/text.h"

namespace marbles::client {
namespace {

constexpr std::string_view vertex_shader = R"(
layout(location = 0) in vec4 a_place;  // On the screen, and from the middle of the quad.
layout(location = 1) in vec3 a_shape;  // Half its size, and its corners' radius.
layout(location = 2) in vec2 a_texel;  // For a panel, the widths of its rim and of its soft edge.
layout(location = 3) in vec4 a_ink;
uniform mat4 u_projection;
out vec2 v_offset, v_texel;
flat out vec3 v_shape;
out vec4 v_ink;

void main() {
  v_offset = a_place.zw;
  v_shape = a_shape;
  v_texel = a_texel;
  v_ink = a_ink;
  gl_Position = u_projection * vec4(a_place.xy, 0.0, 1.0);
}
)";

constexpr std::string_view fragment_shader = R"(
in vec2 v_offset, v_texel;
flat in vec3 v_shape;
in vec4 v_ink;
uniform sampler2D u_atlas;
out vec4 o_colour;

void main() {
  vec2 past = abs(v_offset) - v_shape.xy + v_shape.z;
  float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - v_shape.z;
  float inside = v_texel.x > 0.0 ? min(-outside, outside + v_texel.x) : -outside;
  vec4 cover = v_shape.z < 0.0 ? texelFetch(u_atlas, ivec2(v_texel), 0)
                               : vec4(smoothstep(-0.5, 0.5, inside / v_texel.y));
  o_colour = vec4(v_ink.rgb, 1.0) * cover * v_ink.a;
}
)";

/// Half the height of a capital, as a share of the font's size.
constexpr float half_capital = 0.35F;

}  // namespace

OverlayPass::OverlayPass(Typesetter typesetter)
    : program_({vertex_shader}, {fragment_shader}),
      geometry_({4, 3, 2, 4}),
      atlas_(std::move(typesetter), [this] { flush(); }) {}

void OverlayPass::draw(const Overlay& overlay, Size size) {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  atlas_.fit(size);
  program_.use();
  program_.set("u_projection",
               glm::ortho(0.F, static_cast<float>(size.width), static_cast<float>(size.height), 0.F));
  for (const auto& item : overlay.items)
    std::visit([&](const auto& shape) { add(shape, overlay.pixels_per_unit); }, item);
  flush();
}

void OverlayPass::add(const Panel& panel, float scale) {
  const float radius = std::min({panel.radius, panel.width / 2, panel.height / 2});
  const PanelStyle& style = panel.style;
  add(Quad{.left = panel.left * scale,
           .top = panel.top * scale,
           .width = panel.width * scale,
           .height = panel.height * scale,
           .ink = panel.ink,
           .radius = radius * scale,
           .turn = panel.turn,
           .style = {style.shade, style.rim * scale, style.blur * scale}});
}

void OverlayPass::add(const Label& label, float scale) {
  const auto in_pixels = [&](float units) { return static_cast<std::int32_t>(std::lround(units * scale)); };
  const std::int32_t font_size = std::max(in_pixels(label.size), 1);
  const auto [image, x, y] = atlas_.find(
      {proto::printable(label.text), font_size, in_pixels(label.max_width), in_pixels(label.max_height)});
  const float share_before = static_cast<float>(label.align) / static_cast<float>(Align::right);
  const float start = std::round(label.x * scale - static_cast<float>(image.advance) * share_before);
  const float shrunk_by = static_cast<float>(image.font_size) / static_cast<float>(font_size);
  const float baseline = std::round((label.middle + label.size * shrunk_by * half_capital) * scale);
  if (label.backing.opacity > 0) {
    const float height = label.size * 1.6F * scale;
    add(Quad{start - height * 0.4F, label.middle * scale - height / 2,
             static_cast<float>(image.advance) + height * 0.8F, height, label.backing, height / 2});
  }
  add(Quad{start + static_cast<float>(image.left), baseline - static_cast<float>(image.ascent),
           static_cast<float>(image.size.width), static_cast<float>(image.size.height), label.ink, -1,
           static_cast<float>(x), static_cast<float>(y)});
}

void OverlayPass::add(const Quad& quad) {
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  const glm::vec3 colour = glm::vec3(glm::uvec3(quad.ink.rgb) >> glm::uvec3(16, 8, 0) & 0xFFU) / 255.F;
  const glm::vec2 half(quad.width / 2, quad.height / 2);
  const bool is_text = quad.radius < 0;
  const glm::vec2 edge(quad.style.rim, std::max(quad.style.blur, 1.3F));
  // A panel's edge fades on both of its sides.
  const glm::vec2 reach = half + (is_text ? 0 : edge.y / 2);
  const float cosine = std::cos(quad.turn);
  const float sine = std::sin(quad.turn);
  const auto add_corners = [&](glm::vec2 extent) {
    for (const float y : {-extent.y, extent.y}) {
      const glm::vec3 shaded = colour * (1 - quad.style.shade * (y / reach.y + 1) / 2);
      for (const float x : {-extent.x, extent.x}) {
        const glm::vec2 texel = is_text ? glm::vec2(quad.atlas_x + x, quad.atlas_y + y) + half : edge;
        vertices_.push_back({quad.left + half.x + x * cosine - y * sine,
                             quad.top + half.y + x * sine + y * cosine, x, y, half.x, half.y, quad.radius,
                             texel.x, texel.y, shaded.x, shaded.y, shaded.z, quad.ink.opacity});
      }
    }
  };
  const auto add_face = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices_.insert(indices_.end(), {first + a, first + b, first + c, first + c, first + b, first + d});
  };
  add_corners(reach);
  if (quad.style.rim == 0) {
    add_face(0, 1, 2, 3);
    return;
  }
  // A rim is four strips, so that the pixels within it cost nothing.
  add_corners(glm::max(half - (quad.style.rim + edge.y + 0.3F * quad.radius), 0.F));
  add_face(0, 1, 4, 5);
  add_face(1, 3, 5, 7);
  add_face(3, 2, 7, 6);
  add_face(2, 0, 6, 4);
}

void OverlayPass::flush() {
  atlas_.bind();
  geometry_.upload(std::as_bytes(std::span(vertices_)), indices_, GL_STREAM_DRAW);
  geometry_.draw();
  vertices_.clear();
  indices_.clear();
}

}  // namespace marbles::client
