#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "client/scene/clouds.h"
#include "client/scene/colour.h"
#include "client/scene/landmark.h"

namespace marbles::client {

enum class Mood : std::uint8_t { midnight, ember, violet, abyss, snowdrift, goldhour };

inline constexpr std::size_t mood_count = 6;
inline constexpr std::int32_t segments_per_mood = 5;

enum class Weather : std::uint8_t {
  snow,
  dust,
  embers,
  rain,
  petals,
  fireflies,
  bubbles,
  leaves,
  ash,
  glitter
};

inline constexpr std::size_t weather_count = 10;

/// The sky, the light and the weather.
struct Atmosphere {
  Colour zenith;
  Colour horizon;
  Colour depths;
  Colour nebula;
  Colour wisps;
  Colour sunlight{0.86F, 0.78F, 0.66F};
  Colour skylight{0.3F, 0.33F, 0.44F};
  Colour groundlight{0.14F, 0.12F, 0.16F};
  Vec3 sun{-0.38F, 0.8F, 0.46F};  ///< Towards it.
  float stars = 0;                ///< From 0 to 1.
  float turn = 0;                 ///< Radians by which the clouds and stars are turned.
  Clouds clouds = {};
  std::array<float, weather_count> weather = {};  ///< How much there is of each, from 0 to 1.
  std::vector<Landmark> landmarks = {};

  friend bool operator==(const Atmosphere&, const Atmosphere&) = default;
};

Atmosphere between(const Atmosphere& from, const Atmosphere& to, float share);

/// A seed goes through all six moods before it repeats one. `mood_number` counts them from the start.
Mood mood_of(std::string_view seed, std::int32_t mood_number);

std::string_view name_of(Mood mood);

/// Its mood, with colours, clouds, weather and landmarks of its own. A seed shows every family of clouds, and
/// every landmark, before it repeats one.
Atmosphere atmosphere_of(std::string_view seed, std::int32_t mood_number);

}  // namespace marbles::client
