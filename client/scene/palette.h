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

  friend bool operator==(const Palette&, const Palette&) = default;
};

Palette palette_of(std::string_view seed);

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
