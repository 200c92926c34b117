#include "client/render/renderer.h"

#include <stb_image_write.h>

#include <stdexcept>
#include <vector>

namespace marbles::client {

void Renderer::draw(const Scene& scene, const Overlay& overlay, Size size, GLuint framebuffer) {
  if (!target_ || target_->size() != size) target_.emplace(size, samples_);
  world_.draw(scene, *target_);
  gl::copy(*target_, framebuffer);
  overlay_.draw(overlay, size);
}

std::string Renderer::draw_to_png(const Scene& scene, const Overlay& overlay, Size size) {
  constexpr int channels = 3;
  const gl::Target picture(size, 0);
  draw(scene, overlay, size, picture.framebuffer());
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size.width) *
                                   static_cast<std::size_t>(size.height) * channels);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  if (glGetError() != GL_NO_ERROR) throw std::runtime_error("the graphics driver failed to draw the picture");

  std::string png;
  const auto append = [](void* bytes, void* data, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), static_cast<std::size_t>(count));
  };
  stbi_flip_vertically_on_write(1);  // OpenGL's rows run from the bottom up.
  if (stbi_write_png_to_func(append, &png, size.width, size.height, channels, pixels.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace marbles::client
