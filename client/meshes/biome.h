#pragma once

#include <cstdint>
#include <string_view>

#include "client/scene/mesh.h"
#include "client/scene/palette.h"
#include "common/endless/segment.h"

namespace marbles::client {

enum class Biome : std::uint8_t { forest, meadow, rocky, barren, abstract, snow, lava };

/// How a segment's island looks.
struct IslandLook {
  Biome biome = Biome::forest;
  std::string_view name;
  Palette palette;  ///< The seed's, with the island's own ground, leaves and pipe colour.
  Colour stain;     ///< Moss or rust, in patches on the rock.
  Paint liquid;
  std::int32_t tall_percent = 0;  ///< Of its open ground that has a tree or the like.
};

IslandLook look_of(const Segment& segment, const Palette& palette);

}  // namespace marbles::client
