#include "client/scene/spectator.h"

#include <algorithm>

#include "client/scene/dressing.h"

namespace marbles::client {
namespace {

constexpr float boost_easing = 0.18F;    // Share of the way in one tick.
constexpr float arrival_seconds = 2.5F;  // For a new segment to rise out of the fog.
constexpr float arrival_depth = 25;      // Metres.

/// Radians a second. Any faster, and a pattern flickers or seems to run backwards.
constexpr float fastest_shown_spin = 32;

}  // namespace

Spectator::Spectator(const Run& run, const Palette& palette)
    : palette_(palette),
      camera_(viewpoint_of(run)),
      before_{camera_.camera(),
              {.position = run.position(),
               .radius = run.rules().physics.marble_radius,
               .livery = livery_of(run.car().id)}},
      latest_(before_),
      origin_(run.state().bodies.origin),
      checkpoint_(run.state().checkpoint) {}

void Spectator::observe(const Run& run) {
  const RunState& state = run.state();
  const bool respawned = fallen_ && state.respawn_in == 0;
  fallen_ = state.respawn_in > 0;
  if (state.checkpoint != checkpoint_) checkpoint_tick_ = state.tick;
  checkpoint_ = state.checkpoint;

  const Vec3 shift = metres_from(state.bodies.origin, origin_);
  origin_ = state.bodies.origin;
  before_ = latest_;
  for (Vec3* point : {&before_.camera.eye, &before_.camera.target, &before_.marble.position}) *point += shift;

  if (respawned) camera_ = ChaseCamera(viewpoint_of(run));
  camera_.follow(viewpoint_of(run));
  latest_.camera = camera_.camera();
  ShownMarble& marble = latest_.marble;
  marble.position = run.position();
  marble.rotation =
      spun(marble.rotation, limited(state.bodies.spin[0], fastest_shown_spin) * seconds_per_tick);
  marble.boost = mix(marble.boost, state.controls.boosting ? 1.F : 0.F, boost_easing);
  if (respawned) before_ = latest_;
}

Scene Spectator::scene(const Run& run, float blend) const {
  Scene scene{palette_,
              between(before_.camera, latest_.camera, blend),
              {},
              between(before_.marble, latest_.marble, blend)};

  scene.seconds = (static_cast<float>(run.state().tick) + blend) * seconds_per_tick;

  // What is drawn is exactly what can be hit.
  std::size_t newest = 0;
  for (std::int32_t index = run.first_live_segment(); index <= run.course().last_index(); ++index) {
    newest = scene.models.size();
    add_segment(scene.models, run.course().segment(index), origin_, palette_, scene.seconds);
  }
  if (const std::optional<float> seconds = seconds_since_checkpoint(run)) {
    const float absence = 1 - std::min((*seconds + blend * seconds_per_tick) / arrival_seconds, 1.F);
    for (ShownModel& model : std::span(scene.models).subspan(newest)) {
      model.position.y -= arrival_depth * absence * absence * absence;
      model.presence = 1 - absence * absence;
    }
  }
  return scene;
}

std::optional<float> Spectator::seconds_since_checkpoint(const Run& run) const {
  if (!checkpoint_tick_) return std::nullopt;
  return static_cast<float>(run.state().tick - *checkpoint_tick_) * seconds_per_tick;
}

}  // namespace marbles::client
