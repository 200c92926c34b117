#pragma once

#include <cmath>
#include <cstdint>

#include "common/math/vec.h"

namespace marbles::client {

/// Linear red, green and blue.
using Colour = Vec3;

/// From 0xRRGGBB as a colour picker gives it.
inline Colour srgb(std::uint32_t hex) {
  const auto channel = [&](unsigned shift) {
    return std::pow(static_cast<float>((hex >> shift) & 0xFFU) / 255, 2.2F);
  };
  return {channel(16), channel(8), channel(0)};
}

}  // namespace marbles::client
