#pragma once

#include <string_view>

#include "client/scene/colour.h"

namespace marbles::client {

/// The colours of a seed's world.
struct Palette {
  Colour shell;
  Colour trough;
  Colour zenith;
  Colour horizon;
  Colour depths;
  Colour nebula;
  Colour grass;
  Colour foliage;
  Colour rock;
  Colour trim = srgb(0xE8E4F4);
  Colour pillar = srgb(0x5C627C);
  float stars = 1;

  friend bool operator==(const Palette&, const Palette&) = default;
};

/// For the endless line.
Palette palette_of(std::string_view seed);

/// For a loop.
Palette daylight_palette_of(std::string_view seed);

/// The kit's own purple and orange.
Palette kit_palette();

/// How a car looks, and how it is described.
struct Livery {
  std::string_view car;
  std::string_view trait;
  Colour body;
  Colour swirl;
  float mirror = 0;  ///< 0 matt, 1 polished metal.
  float glow = 0;    ///< Of the swirl.
};

/// An unknown car looks like the first.
const Livery& livery_of(std::string_view car);

}  // namespace marbles::client
