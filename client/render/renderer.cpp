#include "client/render/renderer.h"

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <new>
#include <stdexcept>
#include <vector>

namespace marbles::client {
namespace {

bool is_drawn_by_processor() {
  const auto* name = reinterpret_cast<const char*>(glGetString(driver_name));
  const std::string_view driver = name != nullptr ? name : "";
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"},
                             [&](const char* part) { return driver.find(part) != std::string_view::npos; });
}

/// In some browsers `glFinish` returns at once.
void wait_until_drawn() {
  std::array<char, 4> pixel{};
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

}  // namespace

std::string to_png(const Image& image) {
  std::string png;
  const auto append = [](void* bytes, void* data, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), static_cast<std::size_t>(count));
  };
  if (stbi_write_png_to_func(append, &png, image.size.width, image.size.height, 3, image.rgb.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

void Renderer::draw(const Scene& scene, const Overlay& overlay, Size size, GLuint framebuffer) {
  world_.draw(scene, size, framebuffer);
  overlay_.draw(overlay, size);
}

void Renderer::draw_coarsely(const Scene& scene, const Overlay& overlay, Size size, std::int32_t coarseness) {
  if (coarseness == 1) {
    draw(scene, overlay, size);
    return;
  }
  const Size small{std::max(size.width / coarseness, 1), std::max(size.height / coarseness, 1)};
  if (!coarse_ || coarse_->size() != small) coarse_.emplace(small);
  world_.draw(scene, small, coarse_->framebuffer());
  gl::draw_into(0, size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, coarse_->framebuffer());
  glBlitFramebuffer(0, 0, small.width, small.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                    GL_LINEAR);
  overlay_.draw(overlay, size);
}

Image Renderer::capture(const Scene& scene, const Overlay& overlay, Size size) {
  const gl::Picture picture(size);
  draw(scene, overlay, size, picture.framebuffer());
  // RGBA is the one layout that WebGL must give. Its rows run from the bottom up.
  const std::size_t row_bytes = 4 * static_cast<std::size_t>(size.width);
  std::vector<char> rgba(row_bytes * static_cast<std::size_t>(size.height));
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
  if (glGetError() != GL_NO_ERROR) throw std::runtime_error("the graphics driver failed to draw the picture");

  Image image{size, std::string(rgba.size() / 4 * 3, '\0')};
  char* next = image.rgb.data();
  for (std::size_t end = rgba.size(); end > 0; end -= row_bytes) {
    for (std::size_t pixel = end - row_bytes; pixel < end; pixel += 4)
      next = std::copy_n(&rgba[pixel], 3, next);
  }
  return image;
}

const Quality& quality_that_suits(const Scene& scene, Size size, const Jobs& jobs) {
  constexpr std::int32_t frames = 5;
  constexpr std::chrono::milliseconds longest_frame{7};  // A pack or a larger window will take more.
  if (is_drawn_by_processor()) return qualities.front();
  const gl::Picture picture(size);
  for (std::size_t index = qualities.size() - 1; index > 0; --index) {
    WorldPass world(qualities.at(index), jobs);
    world.draw(scene, size, picture.framebuffer());
    wait_until_drawn();
    const auto start = std::chrono::steady_clock::now();
    for (std::int32_t frame = 0; frame < frames; ++frame) world.draw(scene, size, picture.framebuffer());
    wait_until_drawn();
    if (std::chrono::steady_clock::now() - start < frames * longest_frame) return qualities.at(index);
  }
  return qualities.front();
}

}  // namespace marbles::client
