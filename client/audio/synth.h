#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "client/audio/score.h"
#include "common/random/rng.h"

namespace marbles::client {

inline constexpr std::int32_t sample_rate = 48'000;

/// Makes all of the game's sound. Every level glides to its goal, so nothing that it is told can make it
/// click.
class Synth {
 public:
  Synth() { voices_.reserve(max_voices); }

  void hear(const Sound& sound);
  void set_volume(Volume volume) { wanted_volume_ = volume; }

  /// Left and right by turns, each within ±1.
  void render(std::span<float> samples);

 private:
  static constexpr std::size_t max_voices = 48;

  /// A state-variable band-pass filter.
  struct Band {
    float low = 0;
    float band = 0;

    float pass(float input, float hertz, float damping);
  };

  struct Voice {
    Note note;
    float hertz = 0;
    float slide = 1;  ///< What the pitch is multiplied by with each sample.
    float age = 0;    ///< Seconds; negative before it starts.
    float phase = 0;
    Band breath = {};
  };

  struct Drone {
    float level = 0;
    std::array<std::array<float, 2>, 5> phases{};
  };

  std::array<float, 2> next_drone();
  float next_rolling(float noise);
  float next_voices(float noise);

  Sound sound_;
  std::vector<Voice> voices_;
  std::array<Drone, mood_count> drones_;
  float breathing_ = 0;  ///< The phase of the drone's slow swell.
  Tread tread_ = treads.front();
  float speed_ = 0;
  float wind_ = 0;
  float turn_ = 0;  ///< The phase of the marble's own turning.
  Band rumble_;
  Band rush_;
  Volume volume_{0, 0};
  Volume wanted_volume_;
  Rng noise_{1};
};

}  // namespace marbles::client
