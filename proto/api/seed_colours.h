#pragma once

#include <cstdint>
#include <string_view>

namespace marbles::proto {

/// The colours of a seed's endless line, which its web pages share.
struct SeedColours {
  std::string_view name;     ///< A class in the pages' style sheet.
  std::uint32_t shell = 0;   ///< 0xRRGGBB, in sRGB.
  std::uint32_t trough = 0;  ///< Likewise.
};

SeedColours colours_of(std::string_view seed);

}  // namespace marbles::proto
