#pragma once

#include <optional>

#include "client/render/image.h"
#include "client/render/overlay_pass.h"
#include "client/render/world_pass.h"

namespace marbles::client {

/// Draws frames. It needs a `Window` that outlives it.
class Renderer {
 public:
  explicit Renderer(const Quality& quality) : world_(quality) {}

  /// Framebuffer 0 is the window's.
  void draw(const Scene& scene, const Overlay& overlay, Size size, GLuint framebuffer = 0);

  /// Into the window, with the world drawn that many times smaller and then stretched.
  void draw_coarsely(const Scene& scene, const Overlay& overlay, Size size, std::int32_t coarseness);

  /// The same frame, in memory.
  Image capture(const Scene& scene, const Overlay& overlay, Size size);

 private:
  WorldPass world_;
  OverlayPass overlay_;
  std::optional<gl::Picture> coarse_;
};

/// The finest preset that this machine draws a scene at with time to spare, found by trying.
const Quality& quality_that_suits(const Scene& scene, Size size);

}  // namespace marbles::client
