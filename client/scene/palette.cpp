#include "client/scene/palette.h"

#include <array>

#include "common/random/rng.h"
#include "proto/api/seed_colours.h"

namespace marbles::client {
namespace {

struct Day {
  std::uint32_t shell, trough, zenith, horizon, clouds, grass, foliage;
};

constexpr std::array<Day, 5> days{{
    {0x7A4FE0, 0xFA9A28, 0x2C62C0, 0x9CC4E4, 0xC8B8B0, 0x468A40, 0x1C7448},
    {0xD62E4C, 0xF2B060, 0x3A58B0, 0xE0B090, 0xE09070, 0x627A3C, 0xD0601C},
    {0x2F6BE8, 0xFFAE24, 0x4A78C8, 0xB4C8E0, 0xC0C0D0, 0xA8B8D0, 0x1E6458},
    {0x0E9496, 0xF5A050, 0x3C6CC8, 0xC8B4D8, 0xE0A0B8, 0x4C8450, 0xE86C98},
    {0x2878A8, 0xF8C050, 0x2870C0, 0xB0D0D8, 0xD8C8A0, 0xA07850, 0x3C8448},
}};

}  // namespace

Palette palette_of(std::string_view seed) {
  const proto::SeedColours colours = proto::colours_of(seed);
  return {srgb(colours.shell), srgb(colours.trough)};
}

Palette daylight_palette_of(std::string_view seed) {
  Rng rng = Family(seed).rng("daylight");
  const Day& day = rng.pick(days);
  Palette palette{srgb(day.shell), srgb(day.trough), srgb(day.grass), srgb(day.foliage)};
  // Most seeds get a pipe colour of their own: from teal round to red, so never that of the trough or lawn.
  if (rng.chance(78)) {
    const float hue = rng.real(0.47F, 1);
    palette.shell = from_hue(hue, rng.real(0.55F, 0.7F), 0.76F);
  }
  return palette;
}

Atmosphere daylight_of(std::string_view seed) {
  const Day& day = Family(seed).rng("daylight").pick(days);
  return {srgb(day.zenith), srgb(day.horizon), srgb(day.horizon),
          srgb(day.clouds), srgb(day.clouds),  {1.12F, 1, 0.8F}};
}

Palette kit_palette() { return {srgb(0x7A4FE0), srgb(0xFA8E28)}; }

Atmosphere kit_backdrop() { return {srgb(0x0A0C26), srgb(0x3A2A74), srgb(0x14163C), srgb(0x402050), {}}; }

}  // namespace marbles::client
