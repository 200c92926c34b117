#include "client/session/lapped_loop.h"

#include "client/draws/made_up_names.h"

namespace marbles::client {
namespace {

RacePlan endless_laps(const std::string& seed) {
  RacePlan plan{&newest_race_edition(), seed, made_up_names(seed, RaceSetup{}.racers)};
  plan.move_to_loop(0);
  return plan;
}

}  // namespace

LappedLoop::LappedLoop(const std::string& seed, View first_view, bool reduced_motion)
    : view(first_view),
      orbit_drifts(!reduced_motion),
      watched_(endless_laps(seed), {}, reduced_motion),
      stands_(track()) {
  orbit = overview_of(track());
}

void LappedLoop::tick(Input player) {
  constexpr float drift = 0.00012F;  // Turns a tick.
  watched_.tick(player);
  if (orbit_drifts) orbit.drag(drift, 0);
}

Scene LappedLoop::scene(float blend) const {
  Scene scene = watched_.scene(blend);
  if (view == View::follow) return scene;
  const Racer& subject = watched_.race().racer(watched_.subject());
  scene.camera = view == View::orbit
                     ? orbit.camera()
                     : stands_.camera(subject.progress.place.mm, scene.marbles.front().position);
  // The weather has been put round the chase camera.
  if (view == View::orbit) scene.sprites.clear();
  keep_fog_beyond_target(scene);
  enlarge_far_marbles(scene);
  return scene;
}

Sound LappedLoop::take_sound() {
  const Sound sound = watched_.take_sound();
  return view == View::orbit ? Sound{sound.mood} : sound;
}

}  // namespace marbles::client
