#include "client/render/marble_pass.h"

#include <algorithm>

#include "client/render/frame.h"
#include "client/render/glsl.h"
#include "client/render/marble_shaders.h"
#include "client/render/plain_marble_shaders.h"

namespace marbles::client {
namespace {

std::array<float, 21> record_of(const ShownMarble& marble) {
  const auto& [at, turn, radius, boost, grounded, livery] = marble;
  const auto& [body, swirl, tint, substance, pattern] = livery;
  return {at.x,    at.y,    at.z,    radius,
          turn.x,  turn.y,  turn.z,  turn.w,
          body.x,  body.y,  body.z,  static_cast<float>(pattern),
          swirl.x, swirl.y, swirl.z, static_cast<float>(substance),
          tint.x,  tint.y,  tint.z,  boost,
          grounded};
}

bool is_within(const glm::mat4& projection, const ShownMarble& marble, float margin) {
  const glm::vec4 clip = projection * glm::vec4(to_glm(marble.position), 1);
  return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w + margin;
}

gl::Program disc_program(std::string_view vertex, std::string_view fragment) {
  return {{glsl::frame, glsl::quad, glsl::marble_disc, vertex}, {glsl::frame, fragment}};
}

void use_for_marbles(const Frame& frame, const gl::Program& program) {
  frame.use(program);
  program.set("u_trough", frame.scene.palette.trough);
  program.set("u_pixel", frame.pixel);
}

}  // namespace

MarblePass::MarblePass(const Quality& quality)
    : shadow_({glsl::frame, glsl::quad, glsl::marble_shadow_vertex}, {glsl::marble_shadow_fragment}),
      outline_(disc_program(glsl::marble_outline_vertex, glsl::marble_outline_fragment)),
      body_(quality.fine ? gl::Program({glsl::frame, glsl::quad, glsl::marble_vertex},
                                       {glsl::frame, glsl::marble_fragment})
                         : disc_program(glsl::plain_marble_vertex, glsl::plain_marble_fragment)) {
  if (quality.fine) return;
  plain_ = PlainSteps{disc_program(glsl::marble_depth_vertex, "void main() {}"),
                      disc_program(glsl::marble_halo_vertex, glsl::marble_halo_fragment)};
}

void MarblePass::Batch::fill(std::span<const Record> records) {
  count = records.size();
  if (count > 0) geometry.upload(std::as_bytes(records), {}, GL_STREAM_DRAW);
}

void MarblePass::draw_shadows(const Frame& frame) {
  std::vector<glm::vec4> balls;
  for (const ShownMarble& marble : frame.scene.marbles) {
    if (is_within(frame.sun, marble, 0)) balls.emplace_back(to_glm(marble.position), marble.radius);
  }
  frame.use(shadow_);
  casters_.stream_quads<glm::vec4>(balls);
}

void MarblePass::begin(const Frame& frame) {
  constexpr float near_radii = 90;
  const Scene& scene = frame.scene;
  std::vector<std::pair<float, const ShownMarble*>> in_view;
  for (const ShownMarble& marble : scene.marbles) {
    const float away = length(marble.position - scene.camera.eye);
    if (away < frame.reach && away > 3 * marble.radius && marble.radius > 0 &&
        is_within(frame.camera, marble, 8 * marble.radius))
      in_view.emplace_back(-away, &marble);
  }
  std::ranges::sort(in_view);
  records_.clear();
  std::size_t near = 0;
  for (const auto& [nearness, marble] : in_view) {
    records_.push_back(record_of(*marble));
    near += near > 0 || -nearness < near_radii * marble->radius ? 1U : 0U;
  }
  in_view_.fill(records_);
  near_.fill(std::span(records_).last(near));
  if (!plain_) return;

  constexpr GLsizei octagon = 8;
  use_for_marbles(frame, plain_->depth);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  near_.draw(octagon);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void MarblePass::draw(const Frame& frame) {
  if (frame.scene.marbles.empty()) return;
  subject_.fill(std::array<Record, 1>{record_of(frame.scene.marbles.front())});
  frame.use(outline_);
  glDepthFunc(GL_GREATER);
  subject_.draw();
  glDepthFunc(GL_LEQUAL);

  use_for_marbles(frame, body_);
  body_.set_whole("u_pass", 0);
  in_view_.draw();
  if (!plain_) return;
  frame.use(plain_->halo);
  near_.draw();
}

void MarblePass::refract(GLuint backdrop) {
  gl::bind_texture(picture_unit, backdrop);
  body_.use();
  body_.set_whole("u_pass", 1);
  near_.draw();
}

}  // namespace marbles::client
