#include "client/replay/playback.h"

namespace marbles::client {
namespace {

constexpr std::int32_t ticks_between_kept = 3 * ticks_per_second;

}  // namespace

Playback::Playback(SharedTape tape, bool reduced_motion)
    : tape_(std::move(tape)),
      now_{tape_->start(), {now_.run, tape_->result().category.seed, reduced_motion}},
      kept_{now_} {
  while (!at_end()) {
    step();
    if (tick() % ticks_between_kept == 0) kept_.push_back(now_);
  }
  seek(0);
}

void Playback::step() {
  if (at_end()) return;
  tape_->step(now_.run);
  now_.spectator.observe(now_.run);
}

void Playback::seek(std::int32_t tick) {
  tick = std::clamp(tick, 0, tape_->result().ticks);
  now_ = kept_[static_cast<std::size_t>(tick / ticks_between_kept)];
  if (framing_) now_.spectator.follower().cut(sighting_of(now_.run), *framing_);
  while (now_.run.state().tick < tick) step();
  now_.spectator.follower().take_sound();
}

void Playback::frame(std::optional<Framing> framing) {
  framing_ = framing;
  seek(tick());
}

}  // namespace marbles::client
