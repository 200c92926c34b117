#pragma once

#include <array>
#include <span>

#include "client/audio/sound.h"

// What each sound is made of. Pitches are MIDI notes: 69 is 440 Hz, and 12 more is an octave.

namespace marbles::client {

/// A struck tone that may slide as it dies away.
struct Note {
  Cue cue;
  float delay;  ///< Seconds.
  float pitch;
  float end_pitch;
  float seconds;
  float gain;
  float breath = 0;  ///< The share of it that is noise around its pitch.
};

inline constexpr std::array<Note, 25> notes{{
    {Cue::click, 0, 103, 102, 0.05F, 0.22F},       {Cue::click, 0, 111, 110, 0.03F, 0.12F, 0.4F},
    {Cue::boost, 0, 55, 86, 0.55F, 0.3F, 0.85F},   {Cue::boost, 0, 43, 62, 0.4F, 0.14F},
    {Cue::launch, 0, 62, 81, 0.24F, 0.22F},        {Cue::launch, 0, 74, 93, 0.2F, 0.06F, 0.5F},
    {Cue::landing, 0, 50, 36, 0.2F, 0.42F},        {Cue::landing, 0, 76, 64, 0.08F, 0.22F, 0.8F},
    {Cue::bumper, 0, 88, 88, 0.4F, 0.2F},          {Cue::bumper, 0, 105.6F, 105.6F, 0.18F, 0.08F},
    {Cue::bumper, 0, 57, 52, 0.1F, 0.2F},          {Cue::fall, 0, 79, 50, 0.9F, 0.2F},
    {Cue::fall, 0.05F, 72, 43, 0.9F, 0.1F, 0.4F},  {Cue::checkpoint, 0, 79, 79, 0.4F, 0.17F},
    {Cue::checkpoint, 0.09F, 86, 86, 0.7F, 0.17F}, {Cue::checkpoint, 0.09F, 98, 98, 0.3F, 0.04F},
    {Cue::milestone, 0, 72, 72, 0.6F, 0.13F},      {Cue::milestone, 0.1F, 76, 76, 0.6F, 0.13F},
    {Cue::milestone, 0.2F, 79, 79, 0.7F, 0.13F},   {Cue::milestone, 0.3F, 84, 84, 1.3F, 0.14F},
    {Cue::milestone, 0.3F, 91, 91, 1.1F, 0.06F},   {Cue::milestone, 0.3F, 60, 60, 1.3F, 0.1F},
    {Cue::low_clock, 0, 82, 82, 0.13F, 0.22F},     {Cue::low_clock, 0.13F, 82, 82, 0.13F, 0.12F},
    {Cue::low_clock, 0, 94, 94, 0.06F, 0.06F},
}};

/// For each mood, in their order. All are in C major or its modes, as the chimes are.
inline constexpr std::array<std::array<float, 5>, mood_count> chords{{
    {45, 52, 59, 60, 67},
    {38, 45, 53, 57, 64},
    {41, 48, 57, 64, 71},
    {40, 47, 52, 55, 62},
    {55, 62, 69, 72, 76},
    {48, 55, 62, 64, 71},
}};

/// How a marble sounds on a surface.
struct Tread {
  float hertz;  ///< At rest. It rises with speed.
  float gain;
  float damping;  ///< Less rings more.
};

/// In the order of `RollingSurface`.
inline constexpr std::array<Tread, 4> treads{
    {{240, 1, 0.45F}, {1100, 0.45F, 0.2F}, {110, 0.8F, 1.2F}, {150, 1.2F, 1.4F}}};

}  // namespace marbles::client
