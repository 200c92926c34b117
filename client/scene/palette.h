#pragma once

#include <string_view>

#include "client/scene/atmosphere.h"

namespace marbles::client {

/// The colours that a seed's things are painted in.
struct Palette {
  Colour shell;
  Colour trough;
  Colour grass = srgb(0x5DC04E);
  Colour foliage = srgb(0x1F8F5A);
  Colour rock = srgb(0x8C7A8E);
  Colour trim = srgb(0xE8E4F4);
  Colour pillar = srgb(0x5C627C);

  friend bool operator==(const Palette&, const Palette&) = default;
};

Palette palette_of(std::string_view seed);

/// The kit's own purple and orange, and a backdrop for them.
Palette kit_palette();
Atmosphere kit_backdrop();

}  // namespace marbles::client
