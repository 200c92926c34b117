#include "client/render/image.h"

#include <stb_image_write.h>

#include <new>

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

}  // namespace marbles::client
