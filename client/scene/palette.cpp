#include "client/scene/palette.h"

#include <algorithm>
#include <array>

#include "common/random/rng.h"

namespace marbles::client {

Palette palette_of(std::string_view seed) {
  // Shell, trough, zenith, horizon, depths, nebula, grass, foliage, rock.
  constexpr std::array<std::array<std::uint32_t, 9>, 5> palettes{{
      {0x7A4FE0, 0xFA8E28, 0x0A0C26, 0x3A2A74, 0x0D1030, 0xB0488C, 0x5DC04E, 0x1F8F5A, 0x8C7A8E},
      {0x0E9496, 0xF5A862, 0x060F26, 0x1A4670, 0x06122A, 0x7A4AC0, 0x7CC648, 0xF0789C, 0x9A7C66},
      {0xD62E4C, 0xF2B878, 0x100A28, 0x542A62, 0x140C2C, 0xD0703C, 0x4EB868, 0x22885E, 0x7C7490},
      {0x2F6BE8, 0xFFAE24, 0x050B22, 0x1E3A7C, 0x070E2A, 0x2AA0A0, 0x56BE5A, 0xF08A2E, 0x8E8078},
      {0xE86420, 0x52BCBC, 0x0C0A24, 0x40306E, 0x100E2E, 0xC0507A, 0x86C440, 0x2E9A62, 0x86728A},
  }};
  const auto [shell, trough, zenith, horizon, depths, nebula, grass, foliage, rock] =
      Family(seed).rng("palette").pick(palettes);
  return {srgb(shell),  srgb(trough), srgb(zenith),  srgb(horizon), srgb(depths),
          srgb(nebula), srgb(grass),  srgb(foliage), srgb(rock)};
}

const Livery& livery_of(std::string_view car) {
  static const std::array<Livery, 5> liveries{{
      {"glass", "all-rounder", srgb(0x1668F0), srgb(0xF2FBFF), 0.3F, 0.15F},
      {"steel", "heavy and fast, but poor in corners", srgb(0xAEB8C8), srgb(0x4A5262), 0.9F, 0},
      {"rubber", "grips and bounces", srgb(0xE81E4E), srgb(0x22202A), 0.04F, 0},
      {"cork", "light: jumps high and steers in the air", srgb(0xB07A44), srgb(0x5C3A1E), 0, 0},
      {"ember", "slow, with a large boost tank", srgb(0x2A1414), srgb(0xFF5A14), 0.15F, 2.5F},
  }};
  const auto* livery = std::ranges::find(liveries, car, &Livery::car);
  return livery == liveries.end() ? liveries.front() : *livery;
}

}  // namespace marbles::client
