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

/// `hue` goes once round from 0 to 1.
inline Colour from_hue(float hue, float saturation, float value) {
  const auto channel = [&](float offset) {
    const float pure = std::clamp(std::abs(std::fmod(hue * 6 + offset, 6.F) - 3) - 1, 0.F, 1.F);
    return std::pow(value * mix(1.F, pure, saturation), 2.2F);
  };
  return {channel(0), channel(4), channel(2)};
}

/// The reverse of `srgb`.
inline std::uint32_t hex_of(Colour colour) {
  const auto byte = [](float channel) {
    return static_cast<std::uint32_t>(std::pow(bounded(channel, 0, 1), 1 / 2.2F) * 255);
  };
  return byte(colour.x) << 16U | byte(colour.y) << 8U | byte(colour.z);
}

}  // namespace marbles::client
