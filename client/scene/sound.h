#pragma once

#include <optional>
#include <vector>

#include "client/scene/atmosphere.h"
#include "client/scene/happenings.h"

namespace marbles::client {

enum class Underfoot : std::uint8_t { plastic, ice, cloth, turf };

/// What is to be heard now, as plain data.
struct Sound {
  std::optional<Mood> mood = {};  ///< Of the pad.
  float rolling = 0;              ///< m/s; zero in the air.
  Underfoot underfoot = Underfoot::plastic;
  float wind = 0;                          ///< From 0 to 1: flight, speed and boost.
  std::vector<Happening> happenings = {};  ///< Since the last time.
};

}  // namespace marbles::client
