#include "client/scene/atmosphere.h"

#include <array>
#include <numeric>

#include "common/math/trig.h"
#include "common/random/rng.h"

namespace marbles::client {
namespace {

struct SkyColours {
  std::uint32_t zenith, horizon, depths, nebula, wisps;
};

struct MoodRow {
  std::string_view name;
  Colour sunlight, skylight, groundlight;
  float sun_height;  ///< The sine of its elevation.
  float stars;
  std::array<Weather, 3> weathers;
  std::array<SkyColours, 4> skies;
};

// clang-format off
constexpr std::array<MoodRow, mood_count> moods{{
    {"midnight", {0.80F, 0.80F, 0.86F}, {0.17F, 0.22F, 0.42F}, {0.06F, 0.07F, 0.16F}, 0.80F, 1,
     {Weather::dust, Weather::fireflies, Weather::rain},
     {{{0x080C24, 0x203460, 0x0A0C22, 0x5450B8, 0x30B0C0}, {0x040814, 0x102838, 0x040A14, 0x18A068, 0x80F0B0},
       {0x060610, 0x1C1C30, 0x06060E, 0x706880, 0xF0D8A8}, {0x040C38, 0x1440A0, 0x061040, 0x2070E0, 0x70D0F8}}}},
    {"ember", {1.02F, 0.72F, 0.50F}, {0.23F, 0.18F, 0.27F}, {0.34F, 0.09F, 0.04F}, 0.70F, 0.7F,
     {Weather::embers, Weather::embers, Weather::ash},
     {{{0x160810, 0x641C20, 0x16060C, 0xC83C1C, 0xF0A040}, {0x0C0808, 0x2C2020, 0x501408, 0xB04010, 0xF8C040},
       {0x200414, 0x80103C, 0x1C0418, 0xD02850, 0xF88060}, {0x101C24, 0x703818, 0x0C1418, 0xB06020, 0x50B0B0}}}},
    {"violet", {0.92F, 0.76F, 0.78F}, {0.23F, 0.19F, 0.44F}, {0.19F, 0.07F, 0.22F}, 0.76F, 1,
     {Weather::dust, Weather::petals, Weather::glitter},
     {{{0x0E0828, 0x44227C, 0x12082C, 0xB83898, 0x5878F8}, {0x140430, 0x8C1C74, 0x0C0430, 0x7028D0, 0x28D0F0},
       {0x302058, 0x80609C, 0x342460, 0xC880B8, 0xF8C8D8}, {0x0C0418, 0x30143C, 0x0C0418, 0x782C90, 0xE8B048}}}},
    {"abyss", {0.70F, 0.86F, 0.80F}, {0.12F, 0.25F, 0.33F}, {0.03F, 0.14F, 0.15F}, 0.86F, 0.5F,
     {Weather::bubbles, Weather::fireflies, Weather::rain},
     {{{0x04101C, 0x0C4452, 0x030C18, 0x10907C, 0x3880E0}, {0x106078, 0x147C88, 0x042040, 0x28B0B8, 0xB0F0E0},
       {0x08180C, 0x28502C, 0x06140C, 0x509030, 0xD0E060}, {0x020C14, 0x083038, 0x140828, 0x087880, 0xE050A8}}}},
    {"snowdrift", {0.74F, 0.76F, 0.82F}, {0.28F, 0.34F, 0.50F}, {0.17F, 0.20F, 0.30F}, 0.72F, 0.4F,
     {Weather::snow, Weather::snow, Weather::glitter},
     {{{0x182450, 0x5C74A4, 0x1C2850, 0x90A8D8, 0xD8B0D8}, {0x1850A0, 0x5890C0, 0x204880, 0xB0C8E0, 0xF0F0F0},
       {0x242C34, 0x687480, 0x242C38, 0x98A4B0, 0xD8E0E8}, {0x102C40, 0x488884, 0x142C48, 0x78C0B8, 0xE8C8F0}}}},
    {"goldhour", {1.14F, 0.82F, 0.48F}, {0.24F, 0.22F, 0.40F}, {0.28F, 0.13F, 0.12F}, 0.60F, 0.3F,
     {Weather::leaves, Weather::petals, Weather::dust},
     {{{0x1C2458, 0x98542C, 0x241438, 0xB04060, 0xF8B050}, {0x304878, 0xB06860, 0x483058, 0xD88880, 0xF8D8A0},
       {0x282448, 0x9C6C34, 0x281824, 0xB87038, 0xF8E088}, {0x104050, 0xA06C40, 0x103440, 0xC86838, 0xF8D070}}}},
}};
// clang-format on

constexpr std::int32_t weather_percent = 75;
/// One in each quarter, so that nearly every view has one.
constexpr std::size_t landmarks_in_a_sky = 4;

/// The numbers below `count` in an order of the seed's own, and of those the one at `place`, counting round.
std::size_t dealt(std::string_view seed, std::string_view label, std::size_t count, std::size_t place) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0U);
  Family(seed).rng(label).shuffle(order);
  return order[place % count];
}

std::vector<Landmark> landmarks_of(std::string_view seed, std::int32_t mood_number) {
  Rng rng = Family(seed).rng("landmarks", mood_number);
  const float first_bearing = rng.real(-pi, pi);
  std::vector<Landmark> landmarks;
  landmarks.reserve(landmarks_in_a_sky);
  for (std::size_t quarter = 0; quarter < landmarks_in_a_sky; ++quarter) {
    const std::size_t place = static_cast<std::size_t>(mood_number) * landmarks_in_a_sky + quarter;
    const Vec2 bearing =
        direction(first_bearing + static_cast<float>(quarter) * pi / 2 + rng.real(-0.15F, 0.15F));
    // Cameras look down at the track, so most of the sky that they see is below the horizon.
    landmarks.push_back({dealt(seed, "landmarks", landmark_kinds, place), rng.bits(),
                         normalized(at_height(bearing, rng.real(-0.2F, -0.08F))), rng.real(0.2F, 0.27F)});
  }
  return landmarks;
}

void add_faded(std::vector<Landmark>& all, const std::vector<Landmark>& some, float share) {
  for (Landmark landmark : some) {
    landmark.opacity *= share;
    if (landmark.opacity > 0) all.push_back(landmark);
  }
}

}  // namespace

Atmosphere between(const Atmosphere& from, const Atmosphere& to, float share) {
  Atmosphere blend;
  blend.turn = to.turn;
  blend.clouds = between(from.clouds, to.clouds, share);
  for (const auto field : {&Atmosphere::zenith, &Atmosphere::horizon, &Atmosphere::depths,
                           &Atmosphere::nebula, &Atmosphere::wisps, &Atmosphere::sunlight,
                           &Atmosphere::skylight, &Atmosphere::groundlight, &Atmosphere::sun})
    blend.*field = mix(from.*field, to.*field, share);
  blend.stars = mix(from.stars, to.stars, share);
  for (std::size_t kind = 0; kind < weather_count; ++kind)
    blend.weather.at(kind) = mix(from.weather.at(kind), to.weather.at(kind), share);
  // The old ones go before the new ones come, so that no two overlap.
  add_faded(blend.landmarks, from.landmarks, 1 - 2 * share);
  add_faded(blend.landmarks, to.landmarks, 2 * share - 1);
  return blend;
}

Mood mood_of(std::string_view seed, std::int32_t mood_number) {
  return static_cast<Mood>(dealt(seed, "moods", mood_count, static_cast<std::size_t>(mood_number)));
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
  const SkyColours& sky = rng.pick(row.skies);
  const std::size_t family =
      dealt(seed, "clouds", cloud_families.size(), static_cast<std::size_t>(mood_number));
  Atmosphere air{jittered(sky.zenith),
                 jittered(sky.horizon),
                 jittered(sky.depths),
                 jittered(sky.nebula),
                 jittered(sky.wisps),
                 row.sunlight,
                 row.skylight,
                 row.groundlight,
                 at_height(bearing * std::sqrt(1 - row.sun_height * row.sun_height), row.sun_height),
                 row.stars,
                 turn,
                 cloud_families.at(family).clouds,
                 {},
                 landmarks_of(seed, mood_number)};
  if (rng.chance(weather_percent)) air.weather.at(static_cast<std::size_t>(rng.pick(row.weathers))) = 1;
  return air;
}

}  // namespace marbles::client
