#include "client/screens/play/track_reading.h"

#include <limits>
#include <vector>

#include "client/hud/hud.h"
#include "client/hud/track_map.h"

namespace marbles::client {
namespace {

MarbleSnapshot driven_in(const Attempt& attempt) {
  const WatchedRace* pack = attempt.pack();
  return pack != nullptr ? snapshot_of(pack->race(), pack->subject()) : snapshot_of(attempt.run());
}

std::int64_t end_of(const Attempt& attempt) {
  const WatchedRace* pack = attempt.pack();
  return (pack != nullptr ? pack->plan().finish_mm : finish_mm_of(attempt.run()))
      .value_or(std::numeric_limits<std::int64_t>::max());
}

std::optional<TurnWarning> warning_in(const Attempt& attempt, const Settings& settings) {
  const MarbleSnapshot driven = driven_in(attempt);
  if (!settings.turn_warnings || attempt.phase() != Attempt::Phase::racing || attempt.seconds_to_start() ||
      driven.respawn_in > 0)
    return std::nullopt;
  return turn_warning(driven.view, end_of(attempt));
}

}  // namespace

void add_track_reading(Scene& scene, const Attempt& attempt, const Settings& settings) {
  if (const std::optional<TurnWarning> warning = warning_in(attempt, settings))
    add_turn_arrows(scene, driven_in(attempt).view, *warning);
}

void add_track_reading(Overlay& overlay, const Attempt& attempt, const Settings& settings,
                       std::span<const Ghost> ghosts) {
  const RunView& view = attempt.lone().view;
  std::vector<MapMark> marks;
  for (const Ghost& ghost : ghosts) {
    if (const auto marble = ghost.shown(attempt.run(), view.marble_view().track(), attempt.blend()))
      marks.push_back({marble->position, ghost.ink()});
  }
  add_track_reading(overlay, attempt, settings, marks);
}

void add_track_reading(Overlay& overlay, const Attempt& attempt, const Settings& settings,
                       std::span<const MapMark> marks) {
  if (const std::optional<TurnWarning> warning = warning_in(attempt, settings))
    add_brake_sign(overlay, *warning);
  // Before the start, the list of keys or the choice of car has the map's place.
  if (!settings.map || attempt.phase() < Attempt::Phase::racing) return;
  const WatchedRace* pack = attempt.pack();
  const float blend = attempt.blend();
  // The camera turns more gently than the track does.
  const Camera camera =
      (pack != nullptr ? pack->marble_view() : attempt.lone().view.marble_view()).camera(blend);
  const Vec3 position = pack != nullptr ? pack->position(blend) : attempt.lone().view.position(blend);
  const Vec2 sight = from_above(camera.target - camera.eye) + Vec2{1e-4F, 0};
  add_map(overlay, hud_layout(overlay, {.has_buttons = true}).map, driven_in(attempt).view, position,
          sight * (1 / length(sight)), end_of(attempt), marks);
}

}  // namespace marbles::client
