#pragma once

#include <optional>
#include <string>

#include "client/platform/host.h"
#include "client/render/overlay_pass.h"
#include "client/render/world_pass.h"
#include "client/scene/overlay.h"

namespace marbles::client {

struct Image {
  Size size;
  std::string rgb;  ///< Three bytes a pixel, in rows from the top.
};

/// The bytes of a PNG file.
std::string to_png(const Image& image);

/// Draws frames. It needs an OpenGL context that outlives it.
class Renderer {
 public:
  Renderer(const Quality& quality, Host& host) : world_(quality, host.jobs()), overlay_(host.typesetter()) {}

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
const Quality& quality_that_suits(const Scene& scene, Size size, const Jobs& jobs);

}  // namespace marbles::client
