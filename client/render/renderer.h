#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/render/overlay_pass.h"
#include "client/render/world_pass.h"

namespace marbles::client {

struct Quality {
  std::int32_t samples = 4;  ///< For each pixel; zero for no antialiasing.
  std::int32_t shadow_texels = 2048;
};

/// What a processor can draw at a playable rate.
inline constexpr Quality software_quality{0, 1024};

/// Draws frames. It needs a `Window` that outlives it.
class Renderer {
 public:
  explicit Renderer(Quality quality) : samples_(quality.samples), world_(quality.shadow_texels) {}

  void draw_to_window(const Scene& scene, const Overlay& overlay, Size size) {
    draw(scene, overlay, size, 0);
  }

  /// The same frame, as the bytes of a PNG file.
  std::string draw_to_png(const Scene& scene, const Overlay& overlay, Size size);

 private:
  void draw(const Scene& scene, const Overlay& overlay, Size size, GLuint framebuffer);

  std::int32_t samples_;
  WorldPass world_;
  OverlayPass overlay_;
  std::optional<gl::Target> target_;
};

}  // namespace marbles::client
