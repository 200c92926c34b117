#include "client/scene/livery.h"

#include <array>

#include "common/random/rng.h"

namespace marbles::client {
namespace {

struct CarRow {
  std::string_view id;
  std::string_view trait;
  std::uint32_t body, swirl, tint;
  Substance substance;
  Pattern pattern;
};

const CarRow& row_of(std::string_view car) {
  static constexpr std::array<CarRow, 5> rows{{
      {"glass", "all-rounder", 0x0C58F0, 0xF2FBFF, 0xB8E4FF, Substance::gloss, Pattern::spiral},
      {"steel", "heavy and fast, but poor in corners", 0xD0D8E4, 0x687080, 0xFFFFFF, Substance::steel,
       Pattern::seam},
      {"rubber", "grips and bounces", 0xE01844, 0x22202A, 0xFFFFFF, Substance::rubber, Pattern::seam},
      {"cork", "light: jumps high and steers in the air", 0xBC8850, 0x5C3A1E, 0xFFFFFF, Substance::cork,
       Pattern::seam},
      {"ember", "slow, with a large boost tank", 0x280C08, 0xFF5A14, 0xD07858, Substance::ember,
       Pattern::spiral},
  }};
  const auto row = std::ranges::find(rows, car, &CarRow::id);
  return row == rows.end() ? rows.front() : *row;
}

}  // namespace

Livery livery_of(std::string_view car) {
  const CarRow& row = row_of(car);
  return {srgb(row.body), srgb(row.swirl), srgb(row.tint), row.substance, row.pattern};
}

std::string_view trait_of(std::string_view car) { return row_of(car).trait; }

Livery racer_livery(std::string_view seed, std::uint32_t grid) {
  constexpr std::array substances{Substance::gloss, Substance::gloss, Substance::gloss, Substance::gloss,
                                  Substance::gloss, Substance::gloss, Substance::pearl, Substance::pearl,
                                  Substance::ember, Substance::ghost};
  Rng rng = Family(seed).rng("livery", grid);
  const float hue =
      std::fmod(Family(seed).rng("hues").real(0, 1) + static_cast<float>(grid) * 0.618034F, 1.F);
  const Substance substance = rng.pick(substances);
  const bool two_colours = rng.chance(45);
  const Colour second = from_hue(hue + rng.real(0.1F, 0.3F), 0.75F, 1);
  const Colour plain = substance == Substance::ember ? srgb(0x180C14) : srgb(0xF8F8FF);
  Livery livery{from_hue(hue, rng.real(0.8F, 0.97F), rng.real(0.8F, 1)),
                two_colours && substance != Substance::ember ? second : plain,
                from_hue(hue, rng.real(0.15F, 0.35F), 1), substance, static_cast<Pattern>(rng.between(0, 4))};
  // It is an ember's swirl that glows.
  if (substance == Substance::ember) std::swap(livery.body, livery.swirl);
  return livery;
}

}  // namespace marbles::client
