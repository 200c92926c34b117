#include "client/render/world_pass.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "client/render/lens.h"
#include "client/render/shaders.h"

namespace marbles::client {
namespace {

gl::Geometry upload(const Mesh& mesh) {
  static_assert(sizeof(Vertex) == (3 + 3 + 3 + 4) * sizeof(float));
  gl::Geometry geometry({3, 3, 3, 4});
  geometry.upload(std::as_bytes(std::span(mesh.vertices)), mesh.indices, GL_STATIC_DRAW);
  return geometry;
}

glm::mat4 placed(Vec3 position, const glm::quat& rotation) {
  return glm::translate(glm::mat4(1), to_glm(position)) * glm::mat4_cast(rotation);
}

glm::mat4 model_of(const ShownMarble& marble) {
  return glm::scale(placed(marble.position, marble.rotation), glm::vec3(marble.radius));
}

}  // namespace

WorldPass::WorldPass(std::int32_t shadow_texels)
    : shadow_texels_(shadow_texels),
      depth_program_({glsl::depth_vertex}, {glsl::depth_fragment}),
      terrain_program_({glsl::atmosphere, glsl::solid_vertex},
                       {glsl::atmosphere, glsl::lighting, glsl::terrain_fragment}),
      marble_program_({glsl::atmosphere, glsl::solid_vertex},
                      {glsl::atmosphere, glsl::lighting, glsl::marble_fragment}),
      sky_program_({glsl::atmosphere, glsl::sky_vertex}, {glsl::sky_fragment}),
      highlight_program_({glsl::atmosphere, glsl::solid_vertex}, {glsl::highlight_fragment}),
      shadow_map_(gl::make_texture()),
      ball_(upload(sphere_mesh(16))),
      dome_(upload(sphere_mesh(56))) {
  glBindTexture(GL_TEXTURE_2D, shadow_map_.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, shadow_texels, shadow_texels, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_SHORT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
  const GLenum none = GL_NONE;
  glDrawBuffers(1, &none);
  glReadBuffer(none);
}

void WorldPass::draw(const Scene& scene, const gl::Target& target) {
  update_models(scene);
  const View view{view_projection(scene.camera, target.size()),
                  shadow_projection(scene.camera, shadow_texels_)};
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  draw_shadows(scene, view);

  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
  glViewport(0, 0, target.size().width, target.size().height);
  glClear(GL_DEPTH_BUFFER_BIT);
  glBindTexture(GL_TEXTURE_2D, shadow_map_.name());
  begin(terrain_program_, scene, view);
  draw_models(scene, terrain_program_, view.camera);
  if (scene.marble) {
    begin(marble_program_, scene, view);
    draw_marble(*scene.marble);
  }

  // Last, so that it is computed only where it shows.
  begin(sky_program_, scene, view);
  glCullFace(GL_FRONT);
  dome_.draw();
  glCullFace(GL_BACK);
  draw_highlights(scene, view);
}

void WorldPass::update_models(const Scene& scene) {
  if (scene.palette != palette_) models_.clear();
  palette_ = scene.palette;
  std::erase_if(models_, [&](const auto& model) {
    return std::ranges::count(scene.models, model.first, &ShownModel::key) == 0;
  });
  for (const ShownModel& shown : scene.models) {
    if (models_.contains(shown.key)) continue;
    const Mesh mesh = shown.build();
    models_.emplace(shown.key, Model{upload(mesh), mesh.bounds()});
  }
}

void WorldPass::draw_models(const Scene& scene, const gl::Program& program, const glm::mat4& projection,
                            bool highlighted) const {
  for (const ShownModel& shown : scene.models) {
    const Model& model = models_.at(shown.key);
    const glm::mat4 transform = placed(shown.position, shown.rotation);
    if (shown.highlighted != highlighted || !may_show(projection * transform, model.bounds)) continue;
    program.set("u_model", transform);
    program.set("u_presence", shown.presence);
    model.geometry.draw();
  }
}

void WorldPass::draw_highlights(const Scene& scene, const View& view) const {
  begin(highlight_program_, scene, view);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -4);
  draw_models(scene, highlight_program_, view.camera, true);
  glDisable(GL_POLYGON_OFFSET_FILL);
}

void WorldPass::draw_shadows(const Scene& scene, const View& view) const {
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  glViewport(0, 0, shadow_texels_, shadow_texels_);
  glClear(GL_DEPTH_BUFFER_BIT);
  begin(depth_program_, scene, view);
  draw_models(scene, depth_program_, view.sun);
  if (!scene.marble) return;
  depth_program_.set("u_model", model_of(*scene.marble));
  ball_.draw();
}

void WorldPass::draw_marble(const ShownMarble& marble) const {
  const Livery& livery = marble.livery;
  marble_program_.set("u_presence", 1.F);
  marble_program_.set("u_body", livery.body);
  marble_program_.set("u_swirl", livery.swirl);
  marble_program_.set("u_mirror", livery.mirror);
  marble_program_.set("u_glow", livery.glow);
  marble_program_.set("u_trough", palette_.trough);
  marble_program_.set("u_model", model_of(marble));

  // First an outline wherever something hides it, so that it can always be found.
  marble_program_.set("u_hidden", 1.F);
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  ball_.draw();
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LEQUAL);

  marble_program_.set("u_hidden", 0.F);
  ball_.draw();
}

/// Sets what all programs share. OpenGL ignores a uniform that a program does not have.
void WorldPass::begin(const gl::Program& program, const Scene& scene, const View& view) const {
  program.use();
  program.set("u_view_projection", view.camera);
  program.set("u_shadow_matrix", view.sun);
  program.set("u_shadow_texel", 1 / static_cast<float>(shadow_texels_));
  program.set("u_eye", scene.camera.eye);
  program.set("u_sun", sun_direction());
  program.set("u_zenith", scene.palette.zenith);
  program.set("u_horizon", scene.palette.horizon);
  program.set("u_depths", scene.palette.depths);
  program.set("u_nebula", scene.palette.nebula);
  program.set("u_seconds", scene.seconds);
  program.set("u_stars", scene.palette.stars);
  program.set("u_clear_distance", scene.clear_distance);
  program.set("u_visibility", scene.visibility);
  program.set("u_shadow_offset", 4 * shadow_radius(scene.camera) / static_cast<float>(shadow_texels_));
  // With no marble, one that is too far off to darken anything.
  const ShownMarble marble = scene.marble.value_or(ShownMarble{.position = {0, 1e4F, 0}, .radius = 1});
  program.set("u_marble", marble.position);
  program.set("u_marble_radius", marble.radius);
  program.set("u_boost", marble.boost);
}

}  // namespace marbles::client
