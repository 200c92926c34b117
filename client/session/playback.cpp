#include "client/session/playback.h"

namespace marbles::client {
namespace {

constexpr std::int32_t ticks_between_kept = 3 * ticks_per_second;

}  // namespace

Playback::Playback(SharedRun verified, bool reduced_motion)
    : verified_(std::move(verified)),
      now_{verified_->start(), {now_.run, verified_->result().category.seed, reduced_motion}},
      kept_{now_} {}

void Playback::tick(Input /*player*/) {
  if (over()) return;
  verified_->step(now_.run);
  now_.run_view.observe(now_.run);
  if (!framing_ && position() == std::ssize(kept_) * ticks_between_kept) kept_.push_back(now_);
}

void Playback::seek(std::int32_t wanted) {
  wanted = std::clamp(wanted, 0, verified_->result().ticks);
  now_ = kept_[std::min(static_cast<std::size_t>(wanted / ticks_between_kept), kept_.size() - 1)];
  if (framing_) now_.run_view.marble_view().cut(snapshot_of(now_.run), *framing_);
  while (position() < wanted) tick({});
  take_sound();
}

void Playback::frame(std::optional<Framing> framing) {
  framing_ = framing;
  seek(position());
}

}  // namespace marbles::client
