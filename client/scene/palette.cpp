#include "client/scene/palette.h"

#include "proto/api/seed_colours.h"

namespace marbles::client {

Palette palette_of(std::string_view seed) {
  const proto::SeedColours colours = proto::colours_of(seed);
  return {srgb(colours.shell), srgb(colours.trough)};
}

Palette kit_palette() { return {srgb(0x7A4FE0), srgb(0xFA8E28)}; }

Atmosphere kit_backdrop() { return {srgb(0x0A0C26), srgb(0x3A2A74), srgb(0x14163C), srgb(0x402050), {}}; }

}  // namespace marbles::client
