#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace marbles::client {

struct Quality {
  std::string_view name;
  std::int32_t samples = 0;  ///< For each pixel; zero for no antialiasing.
  std::int32_t shadow_texels = 0;
  std::int32_t shadow_taps = 0;
  bool fine = false;  ///< Bloom, refraction, reflections and clouds.
  float reach = 0;    ///< Metres from the eye at which the line has sunk away.
};

/// The first is for a processor that does the drawing itself.
inline constexpr std::array<Quality, 3> qualities{
    {{"low", 0, 1024, 1, false, 70}, {"medium", 2, 2048, 6, true, 100}, {"high", 4, 4096, 16, true, 130}}};

/// Null if there is no such preset.
constexpr const Quality* find_quality(std::string_view name) {
  const auto found = std::ranges::find(qualities, name, &Quality::name);
  return found == qualities.end() ? nullptr : &*found;
}

}  // namespace marbles::client
