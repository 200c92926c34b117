#include <SDL.h>
#include <gtest/gtest.h>

#include <complex>
#include <numbers>
#include <numeric>

#include "client/platform/desktop/speaker.h"
#include "tests/scenarios/camera_check.h"

namespace marbles::client {
namespace {

/// The left channel of what the synth plays next.
std::vector<float> listen(Synth& synth, const Sound& sound, std::int32_t ticks) {
  std::vector<float> samples(static_cast<std::size_t>(2 * sample_rate / ticks_per_second * ticks));
  synth.hear(sound);
  synth.render(samples);
  std::vector<float> left;
  for (std::size_t index = 0; index < samples.size(); index += 2) left.push_back(samples[index]);
  return left;
}

double amplitude_at(double pitch, std::span<const float> samples) {
  const double step = 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12) / sample_rate;
  std::complex<double> sum;
  for (std::size_t index = 0; index < samples.size(); ++index)
    sum += std::polar<double>(1, step * static_cast<double>(index)) * double{samples[index]};
  return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

/// A click is a break in the waveform's slope that stands out from those around it. Noise has many, all
/// alike.
bool has_a_click(std::span<const float> samples) {
  constexpr std::size_t around = 64;
  std::vector<double> corners{0, 0};
  for (std::size_t index = 2; index < samples.size(); ++index)
    corners.push_back(std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
  std::vector<double> sums(corners.size());
  std::partial_sum(corners.begin(), corners.end(), sums.begin());
  for (std::size_t index = around; index + around < corners.size(); ++index) {
    if (corners[index] > 0.005 + 6 * (sums[index + around] - sums[index - around]) / (2 * around))
      return true;
  }
  return false;
}

TEST(Synth, EachCueIsFoundOverThePadAndTheRolling) {
  const auto heard = [](Sound sound, std::optional<Cue> cue) {
    Synth synth;
    listen(synth, sound, 60);
    if (cue) sound.cues.push_back({*cue});
    return listen(synth, sound, 40);
  };
  const Sound background{Mood::violet, 7};
  std::vector<std::vector<float>> alone;
  alone.reserve(cue_count);
  for (std::size_t cue = 0; cue < cue_count; ++cue) alone.push_back(heard({}, static_cast<Cue>(cue)));
  for (std::size_t played = 0; played < cue_count; ++played) {
    const std::vector<float> mixed = heard(background, static_cast<Cue>(played));
    for (std::size_t sought = 0; sought < cue_count; ++sought) {
      const std::vector<float>& pattern = alone[sought];
      const double share = std::inner_product(pattern.begin(), pattern.end(), mixed.begin(), 0.0) /
                           std::inner_product(pattern.begin(), pattern.end(), pattern.begin(), 0.0);
      EXPECT_NEAR(share, played == sought ? 1 : 0, 0.35) << "cue " << sought << " in " << played;
    }
  }
}

TEST(Synth, EachMoodHasItsChordAndRollingFollowsSpeedAndSurface) {
  for (std::size_t mood = 0; mood < mood_count; ++mood) {
    Synth synth;
    listen(synth, {static_cast<Mood>(mood)}, 240);
    const std::vector<float> pad = listen(synth, {static_cast<Mood>(mood)}, 30);
    for (const float pitch : chords.at(mood)) EXPECT_GT(amplitude_at(pitch, pad), 0.004) << mood;
    EXPECT_LT(amplitude_at(66, pad), 0.002) << mood;
  }
  const auto rolling = [](float speed, RollingSurface surface) {
    Synth synth;
    const std::vector<float> samples = listen(synth, {{}, speed, surface}, 60);
    const auto crossings =
        std::inner_product(samples.begin() + 1, samples.end(), samples.begin(), 0, std::plus{},
                           [](float a, float b) { return a * b < 0 ? 1 : 0; });
    return std::pair{std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0), crossings};
  };
  EXPECT_EQ(rolling(0, RollingSurface::plastic).first, 0);
  EXPECT_GT(rolling(9, RollingSurface::plastic).first, 4 * rolling(3, RollingSurface::plastic).first);
  EXPECT_GT(rolling(6, RollingSurface::ice).second, 1.3 * rolling(6, RollingSurface::plastic).second);
}

TEST(Synth, ARaceHasNoClippingOrClicksEvenWhenMutedAtRandom) {
  WatchedRace watched(scenarios::plan_of("sound", 40), {});
  Synth synth;
  Rng rng(1);
  std::vector<float> all;
  for (std::int32_t tick = 0; tick < 3000; ++tick) {
    watched.tick({});
    const Sound sound = watched.marble_view().take_sound();
    synth.set_volume(rng.chance(5) ? Volume{0, 0} : Volume{});
    std::ranges::copy(listen(synth, sound, 1), std::back_inserter(all));
  }
  EXPECT_FALSE(has_a_click(all));
  EXPECT_GT(std::ranges::max(all), 0.2F);
  std::fill(std::ranges::max_element(all), all.end(), 0.F);
  EXPECT_TRUE(has_a_click(all)) << "a sound that is cut off must be caught";

  const std::vector<float> din = listen(
      synth, {Mood::ember, 30, RollingSurface::ice, 1, std::vector<CueEvent>(200, {Cue::landing})}, 30);
  EXPECT_LT(std::max(std::ranges::max(din), -std::ranges::min(din)), 0.96F);
}

TEST(Speaker, IsSilentWithNoDeviceAndPicksOneUpWhenItAppears) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none at all", SDL_HINT_OVERRIDE);
  Speaker speaker;
  speaker.play({Mood::abyss}, {});
  EXPECT_FALSE(speaker.has_device());

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_Event event{};
  event.type = SDL_AUDIODEVICEADDED;
  speaker.handle(event);
  EXPECT_TRUE(speaker.has_device());
}

}  // namespace
}  // namespace marbles::client
