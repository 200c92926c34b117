#include "proto/api/seed_colours.h"

#include <array>

#include "common/random/rng.h"

namespace marbles::proto {
namespace {

constexpr std::array<SeedColours, 7> schemes{{
    {"violet", 0x7444E0, 0xF88C24},
    {"teal", 0x0A9498, 0xF09C50},
    {"cherry", 0xD82848, 0xE8C090},
    {"cobalt", 0x2864E8, 0xF8A81C},
    {"amber", 0xF0601C, 0x38A8B4},
    {"rose", 0xE03890, 0x8C80D8},
    {"pearl", 0xE8E4F0, 0x3078D8},
}};

}  // namespace

SeedColours colours_of(std::string_view seed) { return Family(seed).rng("palette").pick(schemes); }

}  // namespace marbles::proto
