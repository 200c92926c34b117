#include "client/meshes/biome.h"

#include <array>

namespace marbles::client {
namespace {

struct BiomeRow {
  Biome biome;
  std::string_view name;
  std::int32_t weight;
  std::int32_t tall_percent;
  std::uint32_t ground, foliage, rock, stain, liquid;
};

constexpr std::array<BiomeRow, 7> biomes{{
    {Biome::forest, "forest", 5, 42, 0x3E9A4A, 0x1A7A52, 0x7C6A66, 0x46703C, 0x38A8E0},
    {Biome::meadow, "meadow", 5, 12, 0x74B840, 0xF080A8, 0x9A7C62, 0x6C8C3C, 0x48C0E8},
    {Biome::rocky, "rocky", 3, 20, 0x78808C, 0x2C7460, 0x686880, 0x54784C, 0x58B8E0},
    {Biome::barren, "barren", 3, 12, 0xCC9450, 0x4C9458, 0xB0603C, 0x7C3C28, 0xE0B870},
    {Biome::abstract, "abstract", 2, 20, 0x4C3C9C, 0x30E0D0, 0x38306C, 0xA03C94, 0xE060D8},
    {Biome::snow, "snow", 3, 30, 0xC8D8F0, 0x286468, 0x60709C, 0x8CB4D8, 0x78D0F0},
    {Biome::lava, "lava", 3, 16, 0x5C5060, 0xFF6A1C, 0x605058, 0x84301C, 0xFF5410},
}};

constexpr std::array<std::uint32_t, 7> pipes{0x7A4FE0, 0x0E9496, 0xD62E4C, 0x2F6BE8,
                                             0xD8489C, 0xD8D4E8, 0x303450};

}  // namespace

IslandLook look_of(const Segment& segment, const Palette& palette) {
  Rng rng = Family("biome").rng(segment.hash);
  const BiomeRow& row = rng.pick(biomes, &BiomeRow::weight);
  IslandLook look{row.biome,
                  row.name,
                  palette,
                  srgb(row.stain),
                  {srgb(row.liquid), row.biome == Biome::lava ? Finish::lava : Finish::water},
                  row.tall_percent};
  look.palette.grass = srgb(row.ground);
  look.palette.foliage = srgb(row.foliage);
  look.palette.rock = srgb(row.rock);
  look.palette.shell = srgb(rng.pick(pipes));
  return look;
}

}  // namespace marbles::client
