#include "client/render/renderer.h"

#include <stb_image_write.h>

#include <chrono>
#include <new>
#include <stdexcept>

namespace marbles::client {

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
  const std::size_t row_bytes = 3 * static_cast<std::size_t>(size.width);
  Image image{size, std::string(row_bytes * static_cast<std::size_t>(size.height), '\0')};
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, image.rgb.data());
  if (glGetError() != GL_NO_ERROR) throw std::runtime_error("the graphics driver failed to draw the picture");

  // OpenGL's rows run from the bottom up.
  char* top = image.rgb.data();
  for (char* bottom = top + image.rgb.size() - row_bytes; top < bottom; top += row_bytes, bottom -= row_bytes)
    std::swap_ranges(top, top + row_bytes, bottom);
  return image;
}

const Quality& quality_that_suits(const Scene& scene, Size size, const Jobs& jobs) {
  constexpr std::int32_t frames = 5;
  constexpr std::chrono::milliseconds longest_frame{7};  // A pack or a larger window will take more.
  const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  if (driver.starts_with("llvmpipe") || driver.starts_with("softpipe")) return qualities.front();
  const gl::Picture picture(size);
  for (std::size_t index = qualities.size() - 1; index > 0; --index) {
    WorldPass world(qualities.at(index), jobs);
    world.draw(scene, size, picture.framebuffer());
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    for (std::int32_t frame = 0; frame < frames; ++frame) world.draw(scene, size, picture.framebuffer());
    glFinish();
    if (std::chrono::steady_clock::now() - start < frames * longest_frame) return qualities.at(index);
  }
  return qualities.front();
}

}  // namespace marbles::client
