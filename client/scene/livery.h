#pragma once

#include <cstdint>
#include <string_view>

#include "client/scene/colour.h"

namespace marbles::client {

/// What a marble seems to be made of. The first four are a core in a glass shell. The shader repeats the
/// numbers.
enum class Substance : std::uint8_t {
  gloss = 0,
  pearl = 1,
  ember = 2,
  ghost = 3,
  steel = 4,
  rubber = 5,
  cork = 6
};

enum class Pattern : std::uint8_t { seam = 0, spiral = 1, bands = 2, spots = 3, wedges = 4 };

/// How a marble looks.
struct Livery {
  Colour body;
  Colour swirl;
  Colour tint{1, 1, 1};  ///< What is left of white light after one radius of its glass.
  Substance substance = Substance::gloss;
  Pattern pattern = Pattern::seam;
};

// An unknown car is taken for the first.
Livery livery_of(std::string_view car);
std::string_view trait_of(std::string_view car);

/// Neighbours on the grid are far apart in hue.
Livery racer_livery(std::string_view seed, std::uint32_t grid);

}  // namespace marbles::client
