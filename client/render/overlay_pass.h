#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "client/render/gl.h"
#include "client/render/line_atlas.h"
#include "client/scene/overlay.h"

namespace marbles::client {

/// Draws panels and text into the bound framebuffer, in one batch.
class OverlayPass {
 public:
  explicit OverlayPass(Typesetter typesetter);

  void draw(const Overlay& overlay, Size size);

 private:
  /// A rectangle in pixels, with what fills it.
  struct Quad {
    float left;
    float top;
    float width;
    float height;
    Ink ink;
    float radius;  ///< Of a panel's corners. Negative for text.
    float atlas_x = 0;
    float atlas_y = 0;
    float turn = 0;
    PanelStyle style = {};
  };

  void add(const Panel& panel, float scale);
  void add(const Label& label, float scale);
  void add(const Quad& quad);

  void flush();

  gl::Program program_;
  gl::Geometry geometry_;
  LineAtlas atlas_;
  std::vector<std::array<float, 13>> vertices_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace marbles::client
