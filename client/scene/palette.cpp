#include "client/scene/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/random/rng.h"

namespace marbles::client {
namespace {

/// `hue` goes once round from 0 to 1.
Colour from_hue(float hue, float saturation, float value) {
  const auto channel = [&](float offset) {
    const float pure = std::clamp(std::abs(std::fmod(hue * 6 + offset, 6.F) - 3) - 1, 0.F, 1.F);
    return std::pow(value * mix(1.F, pure, saturation), 2.2F);
  };
  return {channel(0), channel(4), channel(2)};
}

/// Shell, trough, zenith, horizon, depths, nebula, grass, foliage, rock.
using Swatches = std::array<std::uint32_t, 9>;

constexpr std::array<Swatches, 5> nights{{
    {0x7A4FE0, 0xFA8E28, 0x0A0C26, 0x3A2A74, 0x0D1030, 0xB0488C, 0x5DC04E, 0x1F8F5A, 0x8C7A8E},
    {0x0E9496, 0xF5A862, 0x060F26, 0x1A4670, 0x06122A, 0x7A4AC0, 0x7CC648, 0xF0789C, 0x9A7C66},
    {0xD62E4C, 0xF2B878, 0x100A28, 0x542A62, 0x140C2C, 0xD0703C, 0x4EB868, 0x22885E, 0x7C7490},
    {0x2F6BE8, 0xFFAE24, 0x050B22, 0x1E3A7C, 0x070E2A, 0x2AA0A0, 0x56BE5A, 0xF08A2E, 0x8E8078},
    {0xE86420, 0x52BCBC, 0x0C0A24, 0x40306E, 0x100E2E, 0xC0507A, 0x86C440, 0x2E9A62, 0x86728A},
}};

Palette from_swatches(const Swatches& swatches) {
  const auto [shell, trough, zenith, horizon, depths, nebula, grass, foliage, rock] = swatches;
  return {srgb(shell),  srgb(trough), srgb(zenith),  srgb(horizon), srgb(depths),
          srgb(nebula), srgb(grass),  srgb(foliage), srgb(rock)};
}

}  // namespace

Palette palette_of(std::string_view seed) { return from_swatches(Family(seed).rng("palette").pick(nights)); }

Palette kit_palette() {
  Palette palette = from_swatches(nights.front());
  palette.stars = 0;
  return palette;
}

Palette daylight_palette_of(std::string_view seed) {
  constexpr std::array<Swatches, 5> days{{
      {0x7A4FE0, 0xFA9A28, 0x2C62C0, 0x9CC4E4, 0x9CC4E4, 0xC8B8B0, 0x468A40, 0x1C7448, 0},
      {0xD62E4C, 0xF2B060, 0x3A58B0, 0xE0B090, 0xE0B090, 0xE09070, 0x627A3C, 0xD0601C, 0},
      {0x2F6BE8, 0xFFAE24, 0x4A78C8, 0xB4C8E0, 0xB4C8E0, 0xC0C0D0, 0xA8B8D0, 0x1E6458, 0},
      {0x0E9496, 0xF5A050, 0x3C6CC8, 0xC8B4D8, 0xC8B4D8, 0xE0A0B8, 0x4C8450, 0xE86C98, 0},
      {0x2878A8, 0xF8C050, 0x2870C0, 0xB0D0D8, 0xB0D0D8, 0xD8C8A0, 0xA07850, 0x3C8448, 0},
  }};
  Rng rng = Family(seed).rng("daylight");
  Palette palette = from_swatches(rng.pick(days));
  palette.stars = 0;
  // Most seeds get a pipe colour of their own: from teal round to red, so never that of the trough or lawn.
  if (rng.chance(78)) {
    const float hue = rng.real(0.47F, 1);
    palette.shell = from_hue(hue, rng.real(0.55F, 0.7F), 0.76F);
  }
  return palette;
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
