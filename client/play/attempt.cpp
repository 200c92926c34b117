#include "client/play/attempt.h"

namespace marbles::client {

Attempt::Attempt(const Rules& rules, std::string_view seed, const Car& car, Phase first_phase,
                 bool reduced_motion)
    : recording_(rules, seed, car),
      spectator_(recording_.run(), std::string(seed), reduced_motion),
      phase_(first_phase) {}

void Attempt::advance(std::chrono::nanoseconds frame, const std::function<Input()>& next_input) {
  for (std::int64_t left = ticker_.ticks_in(frame); left > 0 && phase_ != Phase::finished; --left)
    tick(next_input());
}

void Attempt::tick(Input input) {
  if (phase_ == Phase::countdown) {
    if (--countdown_ticks_ == 0) phase_ = Phase::racing;
    return;
  }
  if (phase_ == Phase::ready && input == Input{}) return;
  recording_.step(input);
  spectator_.observe(run());
  note_splits(splits_, run());
  phase_ = run().over() ? Phase::finished : Phase::racing;
}

std::optional<float> Attempt::seconds_to_start() const {
  if (phase_ != Phase::countdown) return std::nullopt;
  return static_cast<float>(countdown_ticks_) / ticks_per_second;
}

Sound Attempt::take_sound() {
  const Sound sound = spectator_.follower().take_sound();
  return phase_ == Phase::racing ? sound : Sound{sound.mood};
}

Scene Attempt::scene() const { return spectator_.scene(blend()); }

}  // namespace marbles::client
