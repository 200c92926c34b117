#include "client/session/ghost.h"

namespace marbles::client {

Ghost::Ghost(SharedRun verified, std::string name, Ink ink)
    : verified_(std::move(verified)),
      name_(std::move(name)),
      ink_(ink),
      run_(verified_->start()),
      interpolator_(run_.position(), run_.rules().physics.marble_radius,
                    {srgb(ink.rgb),
                     {1, 1, 1},
                     mix(srgb(ink.rgb), Colour{1, 1, 1}, 0.5F),
                     Substance::ghost,
                     Pattern::bands}) {}

void Ghost::play_to(std::int32_t tick) {
  const RunState& state = run_.state();
  while (state.tick < tick && !verified_->ends_at(run_)) {
    const Cell origin = state.bodies.origin;
    verified_->step(run_);
    interpolator_.observe(state.bodies, 0, state.controls.boosting, state.respawn_in,
                          metres_from(state.bodies.origin, origin));
  }
}

std::optional<ShownMarble> Ghost::shown(const Run& beside, const VisibleTrack& track, float blend) const {
  if (!track.shows(run_.state().progress.place.mm)) return std::nullopt;
  ShownMarble marble = interpolator_.at(run_.state().tick < beside.state().tick ? 1 : blend);
  marble.position += metres_from(beside.state().bodies.origin, run_.state().bodies.origin);
  return marble;
}

std::optional<std::int32_t> Ghost::lead_over(const Splits& splits) const {
  if (splits.empty() || splits.size() > verified_->splits.size()) return std::nullopt;
  return splits.back() - verified_->splits[splits.size() - 1];
}

}  // namespace marbles::client
