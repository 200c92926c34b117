#include "client/scene/follower.h"

#include <utility>

#include "client/scene/weather.h"

namespace marbles::client {
namespace {

Underfoot underfoot_of(const Sighting& sighting) {
  if (!sighting.touch.on_line) return Underfoot::turf;
  const Zone zone = sighting.view.station().zone;
  if (zone == Zone::ice) return Underfoot::ice;
  return zone == Zone::felt || zone == Zone::shock ? Underfoot::cloth : Underfoot::plastic;
}

}  // namespace

Follower::Follower(const std::string& seed, const Sighting& sighting, Framing framing)
    : framing_(framing),
      stage_(seed, sighting),
      camera_(sighting.view, framing),
      camera_before_(camera_.camera()),
      witness_(sighting),
      origin_(sighting.view.origin),
      position_(sighting.view.position),
      tick_(sighting.tick) {}

Vec3 Follower::observe(const Sighting& sighting) {
  constexpr float farthest_roll = 1;  // Metres a tick.
  constexpr std::int32_t veil_ticks = 10;
  const Vec3 shift = metres_from(sighting.view.origin, std::exchange(origin_, sighting.view.origin));
  const bool was_moved = length(sighting.view.position - position_ - shift) > farthest_roll;
  const bool respawned = std::exchange(fallen_, sighting.respawn_in > 0) && sighting.respawn_in == 0;
  position_ = sighting.view.position;
  tick_ = sighting.tick;
  veil_ = bounded(veil_ + (fallen_ && sighting.respawn_in <= veil_ticks ? 1.F : -1.F) / veil_ticks, 0, 1);
  if (respawned || was_moved) {
    cut(sighting, framing_);
    veil_ = 1;
    return shift;
  }

  const std::vector<Happening> happenings = witness_.observe(sighting);
  for (const auto [cue, strength] : happenings) {
    last_ticks_.at(static_cast<std::size_t>(cue)) = tick_;
    if (cue == Cue::landing || cue == Cue::bumper) camera_.jolt(strength);
  }
  camera_before_ = camera_.camera();
  camera_before_.eye += shift;
  camera_before_.target += shift;
  camera_.follow(sighting.view);
  stage_.observe(sighting, false);
  if (sighting.touch.supported && !sighting.touch.on_line)
    stage_.knock(position_, sighting.view.velocity,
                 sighting.view.course.segment_at(sighting.view.place.mm).index);
  wake_.observe(sighting, happenings, shift);
  listen(sighting, happenings);
  return shift;
}

void Follower::cut(const Sighting& sighting, Framing framing) {
  framing_ = framing;
  stage_.observe(sighting, true);
  camera_ = ChaseCamera(sighting.view, framing);
  camera_before_ = camera_.camera();
  witness_ = Witness(sighting);
  wake_ = {};
  position_ = sighting.view.position;
  fallen_ = sighting.respawn_in > 0;
  last_ticks_ = {};
}

void Follower::listen(const Sighting& sighting, std::span<const Happening> happenings) {
  constexpr std::size_t most_unheard = 16;
  const float speed = length(sighting.view.velocity);
  const bool rolls = sighting.touch.supported && !fallen_;
  sound_.rolling = rolls ? speed : 0;
  if (rolls) sound_.underfoot = underfoot_of(sighting);
  sound_.wind = fallen_ ? 0 : bounded((speed - 6) / 12 + (sighting.controls.boosting ? 0.5F : 0), 0, 1);
  if (sound_.happenings.size() < most_unheard)
    sound_.happenings.insert(sound_.happenings.end(), happenings.begin(), happenings.end());
}

Sound Follower::take_sound() {
  sound_.mood = stage_.mood();
  Sound sound = sound_;
  sound_.happenings.clear();
  return sound;
}

Scene Follower::scene(const ShownMarble& subject, float blend) const {
  Scene scene = stage_.scene(blend);
  scene.camera = camera(blend);
  scene.marbles = {subject};
  wake_.add_to(scene, subject, blend);
  add_weather(scene, origin_);
  return scene;
}

std::optional<float> Follower::seconds_since(Cue cue) const {
  const std::optional<std::int32_t> tick = last_ticks_.at(static_cast<std::size_t>(cue));
  return tick ? std::optional(static_cast<float>(tick_ - *tick) * seconds_per_tick) : std::nullopt;
}

}  // namespace marbles::client
