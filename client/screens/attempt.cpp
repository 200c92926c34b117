#include "client/screens/attempt.h"

#include <algorithm>

namespace marbles::client {
namespace {

/// After a longer stall the game resumes where it was, instead of driving on blind.
constexpr std::chrono::nanoseconds longest_frame = std::chrono::milliseconds(250);

}  // namespace

Attempt::Attempt(const Rules& rules, std::string_view seed, const Car& car, Phase first_phase)
    : recording_(rules, seed, car), spectator_(recording_.run(), palette_of(seed)), phase_(first_phase) {}

void Attempt::advance(std::chrono::nanoseconds frame, const std::function<Input()>& next_input) {
  for (unplayed_ += std::min(frame, longest_frame); unplayed_ >= tick_time; unplayed_ -= tick_time) {
    if (phase_ != Phase::finished) tick(next_input());
  }
}

void Attempt::tick(Input input) {
  if (phase_ == Phase::countdown) {
    if (--countdown_ticks_ == 0) phase_ = Phase::racing;
    return;
  }
  if (phase_ == Phase::ready && input == Input{}) return;
  recording_.step(input);
  spectator_.observe(run());
  phase_ = run().over() ? Phase::finished : Phase::racing;
}

std::optional<float> Attempt::seconds_to_start() const {
  if (phase_ != Phase::countdown) return std::nullopt;
  return static_cast<float>(countdown_ticks_) / ticks_per_second;
}

Scene Attempt::scene() const {
  const float blend = static_cast<float>(unplayed_.count()) / static_cast<float>(tick_time.count());
  return spectator_.scene(run(), phase_ == Phase::racing ? blend : 1);
}

}  // namespace marbles::client
