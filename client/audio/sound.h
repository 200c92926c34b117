#pragma once

#include <optional>
#include <vector>

#include "client/scene/atmosphere.h"

namespace marbles::client {

enum class Cue : std::uint8_t {
  click,
  boost,
  launch,
  landing,
  bumper,
  fall,
  checkpoint,
  milestone,
  low_clock
};

inline constexpr std::size_t cue_count = static_cast<std::size_t>(Cue::low_clock) + 1;

struct CueEvent {
  Cue cue = Cue::click;
  float strength = 1;  ///< Up to 1.
};

enum class RollingSurface : std::uint8_t { plastic, ice, cloth, turf };

/// What is to be heard now, as plain data.
struct Sound {
  std::optional<Mood> mood = {};  ///< Of the drone.
  float rolling = 0;              ///< m/s; zero in the air.
  RollingSurface surface = RollingSurface::plastic;
  float wind = 0;                   ///< From 0 to 1: flight, speed and boost.
  std::vector<CueEvent> cues = {};  ///< Since the last time.
};

/// Each from 0 to 1.
struct Volume {
  float music = 1;
  float effects = 1;
};

}  // namespace marbles::client
