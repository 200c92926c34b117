#include "client/play/attempt.h"

#include <utility>

namespace marbles::client {

namespace {

constexpr std::int32_t countdown = 3 * ticks_per_second;

}  // namespace

Attempt::Attempt(const Rules& rules, std::string_view seed, const Car& car, Phase first_phase,
                 bool reduced_motion)
    : recording_(rules, seed, car),
      spectator_(recording_.run(), std::string(seed), reduced_motion),
      phase_(first_phase),
      countdown_ticks_(first_phase == Phase::countdown ? countdown : 0) {}

void Attempt::advance(std::chrono::nanoseconds frame, const std::function<Input()>& next_input) {
  if (is_moving()) lost_ += frame - std::min(frame, Ticker::longest_frame);
  for (std::int64_t left = ticker_.ticks_in(frame); left > 0 && phase_ != Phase::finished; --left)
    tick(next_input());
}

void Attempt::pause() {
  if (phase_ != Phase::racing) return;
  if (is_moving()) ++pauses_;
  countdown_ticks_ = countdown;
}

proto::Pacing Attempt::pacing() const {
  const std::chrono::nanoseconds played =
      std::chrono::nanoseconds(std::chrono::seconds(run().state().tick)) / ticks_per_second;
  return {pauses_, lost_.count() == 0 ? 100 : static_cast<std::uint32_t>(100 * played / (played + lost_))};
}

void Attempt::tick(Input input) {
  if (countdown_ticks_ > 0) {
    if (--countdown_ticks_ == 0) phase_ = Phase::racing;
    return;
  }
  if (phase_ == Phase::ready && input == Input{}) return;
  if (std::exchange(goes_back_, false)) input.buttons |= button::back;
  recording_.step(input);
  spectator_.observe(run());
  note_splits(splits_, run());
  phase_ = run().over() ? Phase::finished : Phase::racing;
}

std::optional<float> Attempt::seconds_to_start() const {
  if (countdown_ticks_ == 0) return std::nullopt;
  return static_cast<float>(countdown_ticks_) / ticks_per_second;
}

Sound Attempt::take_sound() {
  const Sound sound = spectator_.follower().take_sound();
  return is_moving() ? sound : Sound{sound.mood};
}

Scene Attempt::scene() const { return spectator_.scene(blend()); }

}  // namespace marbles::client
