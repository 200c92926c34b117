#pragma once

#include <cstdint>
#include <string_view>

#include "client/scene/colour.h"

namespace marbles::client {

enum class Mood : std::uint8_t { midnight, ember, violet, abyss, snowdrift, goldhour };

inline constexpr std::size_t mood_count = 6;
inline constexpr std::int32_t segments_per_mood = 5;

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
  float stars = 0;                ///< And planets, from 0 to 1.
  float turn = 0;                 ///< Radians by which the clouds and planets are turned.
  Vec3 weather = {};              ///< How much snow, dust and embers there are, each from 0 to 1.

  friend bool operator==(const Atmosphere&, const Atmosphere&) = default;
};

Atmosphere between(const Atmosphere& from, const Atmosphere& to, float share);

/// A seed goes through all six moods before it repeats one. `mood_number` counts them from the start.
Mood mood_of(std::string_view seed, std::int32_t mood_number);

std::string_view name_of(Mood mood);

/// Its mood, with a jitter and a weather of its own.
Atmosphere atmosphere_of(std::string_view seed, std::int32_t mood_number);

}  // namespace marbles::client
