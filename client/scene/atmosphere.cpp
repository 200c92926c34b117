#include "client/scene/atmosphere.h"

#include <array>

#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

struct MoodRow {
  std::string_view name;
  std::uint32_t zenith, horizon, depths, nebula, wisps;
  Colour sunlight, skylight, groundlight;
  float sun_height;  ///< The sine of its elevation.
  float stars;
  Vec3 weather;
  std::int32_t weather_percent;
};

// clang-format off
constexpr std::array<MoodRow, mood_count> moods{{
    {"midnight", 0x080C24, 0x203460, 0x0A0C22, 0x5450B8, 0x30B0C0,
     {0.80F, 0.80F, 0.86F}, {0.17F, 0.22F, 0.42F}, {0.06F, 0.07F, 0.16F}, 0.80F, 1, {0, 1, 0}, 50},
    {"ember", 0x160810, 0x641C20, 0x16060C, 0xC83C1C, 0xF0A040,
     {1.02F, 0.72F, 0.50F}, {0.23F, 0.18F, 0.27F}, {0.34F, 0.09F, 0.04F}, 0.70F, 0.7F, {0, 0, 1}, 90},
    {"violet", 0x0E0828, 0x44227C, 0x12082C, 0xB83898, 0x5878F8,
     {0.92F, 0.76F, 0.78F}, {0.23F, 0.19F, 0.44F}, {0.19F, 0.07F, 0.22F}, 0.76F, 1, {0, 1, 0}, 60},
    {"abyss", 0x04101C, 0x0C4452, 0x030C18, 0x10907C, 0x3880E0,
     {0.70F, 0.86F, 0.80F}, {0.12F, 0.25F, 0.33F}, {0.03F, 0.14F, 0.15F}, 0.86F, 0.8F, {0, 1, 0}, 85},
    {"snowdrift", 0x182450, 0x5C74A4, 0x1C2850, 0x90A8D8, 0xD8B0D8,
     {0.74F, 0.76F, 0.82F}, {0.28F, 0.34F, 0.50F}, {0.17F, 0.20F, 0.30F}, 0.72F, 0.6F, {1, 0, 0}, 90},
    {"goldhour", 0x1C2458, 0x98542C, 0x241438, 0xB04060, 0xF8B050,
     {1.14F, 0.82F, 0.48F}, {0.24F, 0.22F, 0.40F}, {0.28F, 0.13F, 0.12F}, 0.60F, 0.5F, {0, 1, 0}, 60},
}};
// clang-format on

}  // namespace

Atmosphere between(const Atmosphere& from, const Atmosphere& to, float share) {
  Atmosphere blend = to;
  for (const auto field :
       {&Atmosphere::zenith, &Atmosphere::horizon, &Atmosphere::depths, &Atmosphere::nebula,
        &Atmosphere::wisps, &Atmosphere::sunlight, &Atmosphere::skylight, &Atmosphere::groundlight,
        &Atmosphere::sun, &Atmosphere::weather})
    blend.*field = mix(from.*field, to.*field, share);
  blend.stars = mix(from.stars, to.stars, share);
  return blend;
}

Mood mood_of(std::string_view seed, std::int32_t mood_number) {
  std::vector order{Mood::midnight, Mood::ember, Mood::violet, Mood::abyss, Mood::snowdrift, Mood::goldhour};
  Family(seed).rng("moods").shuffle(order);
  return order[static_cast<std::size_t>(mood_number) % mood_count];
}

std::string_view name_of(Mood mood) { return moods.at(static_cast<std::size_t>(mood)).name; }

Atmosphere atmosphere_of(std::string_view seed, std::int32_t mood_number) {
  const MoodRow& row = moods.at(static_cast<std::size_t>(mood_of(seed, mood_number)));
  Rng rng = Family(seed).rng("atmosphere", mood_number);
  const auto jittered = [&](std::uint32_t hex) {
    const Colour colour = srgb(hex);
    return Colour{colour.x * rng.real(0.8F, 1.2F), colour.y * rng.real(0.88F, 1.12F),
                  colour.z * rng.real(0.8F, 1.2F)};
  };
  const float turn = Family(seed).rng("sky").real(-pi, pi);
  const Vec2 bearing = direction(turn + rng.real(-0.5F, 0.5F));
  return {jittered(row.zenith),
          jittered(row.horizon),
          jittered(row.depths),
          jittered(row.nebula),
          jittered(row.wisps),
          row.sunlight,
          row.skylight,
          row.groundlight,
          at_height(bearing * std::sqrt(1 - row.sun_height * row.sun_height), row.sun_height),
          row.stars,
          turn,
          rng.chance(row.weather_percent) ? row.weather : Vec3{}};
}

}  // namespace marbles::client
