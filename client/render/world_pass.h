#pragma once

#include <optional>

#include "client/render/bloom_pass.h"
#include "client/render/landmark_pass.h"
#include "client/render/marble_pass.h"
#include "client/render/model_pass.h"
#include "client/render/sky_pass.h"
#include "client/render/sprite_pass.h"

namespace marbles::client {

/// Draws a scene, by the other passes in their order.
class WorldPass {
 public:
  WorldPass(const Quality& quality, const Jobs& jobs);

  /// Leaves `framebuffer` bound.
  void draw(const Scene& scene, Size size, GLuint framebuffer);

 private:
  struct Canvas {
    gl::Target target;
    gl::Picture picture;
  };

  void draw_shadows(const Frame& frame);

  Quality quality_;
  ModelPass models_;
  MarblePass marbles_;
  SkyPass sky_;
  LandmarkPass landmarks_;
  SpritePass sprites_;
  BloomPass bloom_;
  gl::Object shadow_map_ = gl::make_texture();
  gl::Object shadow_framebuffer_{gl::Kind::framebuffer};
  std::optional<Canvas> canvas_;
};

}  // namespace marbles::client
