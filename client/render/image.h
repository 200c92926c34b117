#pragma once

#include <string>

#include "client/scene/overlay.h"

namespace marbles::client {

struct Image {
  Size size;
  std::string rgb;  ///< Three bytes a pixel, in rows from the top.
};

/// The bytes of a PNG file.
std::string to_png(const Image& image);

}  // namespace marbles::client
