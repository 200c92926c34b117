#include "client/render/marble_pass.h"

#include <algorithm>

#include "client/render/frame.h"
#include "client/render/glsl.h"
#include "client/render/marble_shaders.h"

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

}  // namespace

MarblePass::MarblePass(const Quality& quality)
    : shadow_({glsl::frame, glsl::quad, glsl::marble_shadow_vertex}, {glsl::marble_shadow_fragment}),
      program_({glsl::frame, glsl::quad, glsl::marble_vertex},
               {defines_for(quality), glsl::frame, glsl::marble_fragment}) {}

void MarblePass::draw_shadows(const Frame& frame) {
  records_.clear();
  for (const ShownMarble& marble : frame.scene.marbles) {
    if (is_within(frame.sun, marble, 0)) records_.push_back(record_of(marble));
  }
  frame.use(shadow_);
  quads_.stream_quads<Record>(records_);
}

void MarblePass::draw(const Frame& frame) {
  constexpr float near_radii = 90;
  const Scene& scene = frame.scene;
  records_.clear();
  near_ = 0;
  if (scene.marbles.empty()) return;
  glDepthFunc(GL_GREATER);
  draw_records(frame, std::array<Record, 1>{record_of(scene.marbles.front())}, 2);
  glDepthFunc(GL_LEQUAL);

  std::vector<std::pair<float, const ShownMarble*>> in_view;
  for (const ShownMarble& marble : scene.marbles) {
    const float away = length(marble.position - scene.camera.eye);
    if (away < frame.reach && away > 3 * marble.radius && marble.radius > 0 &&
        is_within(frame.camera, marble, 8 * marble.radius))
      in_view.emplace_back(-away, &marble);
  }
  std::ranges::sort(in_view);
  for (const auto& [nearness, marble] : in_view) {
    records_.push_back(record_of(*marble));
    near_ += near_ > 0 || -nearness < near_radii * marble->radius ? 1U : 0U;
  }
  draw_records(frame, records_, 0);
}

void MarblePass::refract(const Frame& frame, GLuint backdrop) {
  gl::bind_texture(picture_unit, backdrop);
  draw_records(frame, std::span(records_).last(near_), 1);
}

void MarblePass::draw_records(const Frame& frame, std::span<const Record> records, GLint pass) {
  frame.use(program_);
  program_.set("u_trough", frame.scene.palette.trough);
  program_.set_whole("u_pass", pass);
  quads_.stream_quads(records);
}

}  // namespace marbles::client
