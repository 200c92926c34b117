#include "client/audio/synth.h"

#include <cmath>

#include "common/math/trig.h"

namespace marbles::client {
namespace {

constexpr float sample_seconds = 1.F / sample_rate;

float hertz_of(float pitch) { return 440 * std::exp2((pitch - 69) / 12); }

/// Moves a phase on, and gives the sine there.
float swing(float& phase, float hertz) {
  phase += hertz * sample_seconds;
  phase -= phase >= 1 ? 1 : 0;
  return std::sin(2 * pi * phase);
}

/// At a steady rate, so that it really arrives.
void glide(float& value, float goal, float per_second) {
  value += bounded(goal - value, -per_second * sample_seconds, per_second * sample_seconds);
}

}  // namespace

float Synth::Band::pass(float input, float hertz, float damping) {
  const float rate = std::min(2 * pi * hertz * sample_seconds, 0.9F);
  low += rate * band;
  band += rate * (input - low - damping * band);
  return band;
}

void Synth::hear(const Sound& sound) {
  sound_ = {sound.mood, sound.rolling, sound.surface, sound.wind};
  for (const auto [cue, strength] : sound.cues) {
    // No two marbles click quite alike.
    const float detune = cue == Cue::click ? noise_.real(-2.5F, 2.5F) : 0;
    for (Note note : notes) {
      if (note.cue != cue || voices_.size() == max_voices) continue;
      note.gain *= strength;
      voices_.push_back({note, hertz_of(note.pitch + detune),
                         std::exp2((note.end_pitch - note.pitch) / 12 * sample_seconds / note.seconds),
                         -note.delay});
    }
  }
}

void Synth::render(std::span<float> samples) {
  for (std::size_t index = 0; index + 1 < samples.size(); index += 2) {
    const float noise = noise_.real(-1, 1);
    const float middle = next_rolling(noise) + next_voices(noise);
    const std::array<float, 2> drone = next_drone();
    glide(volume_.music, wanted_volume_.music, 20);
    glide(volume_.effects, wanted_volume_.effects, 20);
    for (const std::size_t side : {0U, 1U}) {
      // However much comes together, this bends it to below full scale.
      const float sum = volume_.effects * middle + volume_.music * drone.at(side);
      samples[index + side] = 0.95F * sum / std::sqrt(1 + sum * sum);
    }
  }
  std::erase_if(voices_, [](const Voice& voice) { return voice.age >= voice.note.seconds; });
}

std::array<float, 2> Synth::next_drone() {
  constexpr float fade_seconds = 4;
  static const auto pitches = [] {
    auto hertz = chords;
    for (auto& chord : hertz) std::ranges::transform(chord, chord.begin(), hertz_of);
    return hertz;
  }();
  const float swell = swing(breathing_, 0.125F);
  std::array<float, 2> sum{};
  for (std::size_t mood = 0; mood < mood_count; ++mood) {
    Drone& drone = drones_.at(mood);
    glide(drone.level, sound_.mood == static_cast<Mood>(mood) ? 1 : 0, 1 / fade_seconds);
    for (std::size_t note = 0; drone.level > 0 && note < drone.phases.size(); ++note) {
      // The two sides are a hair out of tune, which makes the chord wide.
      const float hertz = pitches.at(mood).at(note);
      const float flat = swing(drone.phases.at(note)[0], hertz * 0.998F);
      const float sharp = swing(drone.phases.at(note)[1], hertz * 1.002F);
      const float gain = drone.level * 0.017F * (1 + (note % 2 == 0 ? 0.4F : -0.4F) * swell);
      sum[0] += gain * (flat + 0.3F * sharp * sharp * sharp);
      sum[1] += gain * (sharp + 0.3F * flat * flat * flat);
    }
  }
  return sum;
}

float Synth::next_rolling(float noise) {
  const Tread& wanted = treads.at(static_cast<std::size_t>(sound_.surface));
  glide(speed_, sound_.rolling, 90);
  glide(wind_, sound_.wind, 3);
  glide(tread_.hertz, wanted.hertz, 8000);
  glide(tread_.gain, wanted.gain, 8);
  glide(tread_.damping, wanted.damping, 8);
  const float wobble = 1 + 0.25F * swing(turn_, speed_ * 1.6F);
  return rumble_.pass(noise, tread_.hertz * (1 + speed_ / 7), tread_.damping) * tread_.gain * wobble * 0.03F *
             std::min(speed_, 12.F) +
         rush_.pass(noise, 600 + 1200 * wind_, 1) * 0.13F * wind_;
}

float Synth::next_voices(float noise) {
  constexpr float attack_seconds = 0.002F;
  float sum = 0;
  for (Voice& voice : voices_) {
    const Note& note = voice.note;
    voice.age += sample_seconds;
    if (voice.age < 0 || voice.age >= note.seconds) continue;
    const float left = 1 - voice.age / note.seconds;
    voice.hertz *= voice.slide;
    const float tone =
        mix(swing(voice.phase, voice.hertz), 2 * voice.breath.pass(noise, voice.hertz, 0.5F), note.breath);
    sum += tone * note.gain * std::min(voice.age / attack_seconds, 1.F) * left * left * left;
  }
  return sum;
}

}  // namespace marbles::client
