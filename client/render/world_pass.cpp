#include "client/render/world_pass.h"

namespace marbles::client {

WorldPass::WorldPass(const Quality& quality, const Jobs& jobs)
    : quality_(quality), models_(quality, jobs), marbles_(quality), sky_(quality) {
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, quality.shadow_texels, quality.shadow_texels, 0,
               GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
  const GLenum none = GL_NONE;
  glDrawBuffers(1, &none);
  glReadBuffer(none);
}

void WorldPass::draw(const Scene& scene, Size size, GLuint framebuffer) {
  using enum ShownModel::Look;
  if (!canvas_ || canvas_->target.size() != size)
    canvas_ = Canvas{{size, quality_.samples}, gl::Picture(size)};
  const auto& [target, picture] = *canvas_;
  const Frame frame(scene, quality_, size);
  models_.update(scene);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  glEnable(GL_CULL_FACE);
  draw_shadows(frame);

  gl::draw_into(target.framebuffer(), size);
  glClear(GL_DEPTH_BUFFER_BIT);
  gl::bind_texture(shadow_unit, shadow_map_.name());
  marbles_.begin(frame);
  models_.draw(frame, solid);

  // All the rest is blended, with colours that are already multiplied by their opacity.
  glDepthMask(GL_FALSE);
  glDisable(GL_CULL_FACE);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  sky_.draw(frame);
  landmarks_.draw(frame);
  sprites_.draw(frame);
  marbles_.draw(frame);
  if (quality_.fine) {
    gl::copy(target, picture.framebuffer());
    gl::draw_into(target.framebuffer(), size);
    marbles_.refract(picture.texture());
  }
  glEnable(GL_CULL_FACE);
  models_.draw(frame, glass);
  models_.draw(frame, highlight);

  gl::copy(target, quality_.fine ? picture.framebuffer() : framebuffer);
  if (quality_.fine) bloom_.draw(picture, framebuffer);
}

void WorldPass::draw_shadows(const Frame& frame) {
  gl::draw_into(shadow_framebuffer_.name(), {quality_.shadow_texels, quality_.shadow_texels});
  glClear(GL_DEPTH_BUFFER_BIT);
  models_.draw_shadows(frame);
  marbles_.draw_shadows(frame);
}

}  // namespace marbles::client
