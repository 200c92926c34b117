#include "client/watch/broadcast.h"

#include <utility>

#include "client/scene/finish_line.h"

namespace marbles::client {

Broadcast::Broadcast(Event event, Machine machine, bool reduced_motion)
    : event_(std::move(event)),
      machine_(std::move(machine)),
      reduced_motion_(reduced_motion),
      race_(event_.start()),
      subject_(race_.hero()),
      follower_(event_.seed, sighting_of(race_, subject_), {}) {
  for (std::uint32_t grid = 0; grid < event_.grid.size(); ++grid) {
    const bool is_player = event_.player != nullptr && grid == race_.hero();
    figures_.emplace_back(race_.bodies().position[race_.slot_of(grid)], race_.rules().physics.marble_radius,
                          is_player ? livery_of(event_.player->id) : racer_livery(event_.seed, grid));
  }
  focus_on(Focus::hero);
}

void Broadcast::tick(Input player) {
  if (race_.over()) return;
  race_.step(machine_, player);
  const Vec3 shift = follower_.observe(sighting_of(race_, subject_));
  const Bodies& bodies = race_.bodies();
  for (std::size_t slot = 0; slot < bodies.size(); ++slot) {
    const Racer& racer = race_.racers()[slot];
    figures_[racer.grid].observe(bodies, slot, racer.controls.boosting, racer.respawn_in, shift);
    if (bodies.touch[slot].supported && !bodies.touch[slot].on_line)
      follower_.stage().knock(bodies.position[slot], bodies.velocity[slot],
                              race_.course().segment_at(racer.progress.place.mm).index);
  }
  keep_focus();
}

void Broadcast::keep_focus() {
  constexpr std::int32_t shortest_shot = 2 * ticks_per_second;
  const std::int32_t age = race_.tick() - cut_tick_;
  const Racer& subject = race_.racer(subject_);
  if (focus_ == Focus::director && (age >= shot_ticks || (age >= shortest_shot && subject.respawn_in > 0)))
    cut_to(direct(race_, ++shots_));
  if (focus_ == Focus::leader && subject_ != race_.leader() && age >= shortest_shot) focus_on(Focus::leader);
  if (subject.out && subject_ != race_.leader()) focus_on(Focus::leader);
}

void Broadcast::focus_on(Focus focus) {
  focus_ = focus;
  if (focus == Focus::director) {
    cut_to(direct(race_, shots_));
  } else if (focus != Focus::chosen) {
    cut_to({focus == Focus::hero ? race_.hero() : race_.leader(), chase_framing(race_)});
  }
}

void Broadcast::choose(std::uint32_t grid) {
  focus_ = Focus::chosen;
  cut_to({grid, chase_framing(race_)});
}

void Broadcast::cut_to(Shot shot) {
  subject_ = shot.subject;
  cut_tick_ = race_.tick();
  shot.framing.steady = reduced_motion_;
  follower_.cut(sighting_of(race_, subject_), shot.framing);
}

Scene Broadcast::scene(float blend) const {
  Scene scene = follower_.scene(figures_[subject_].at(blend), blend);
  for_each_shown(blend, [&](std::uint32_t grid, const ShownMarble& marble) {
    if (grid != subject_) scene.marbles.push_back(marble);
  });
  if (event_.finish_mm && follower_.stage().shows(*event_.finish_mm))
    add_finish_line(scene, race_.course().station_at({*event_.finish_mm}, race_.bodies().origin));
  return scene;
}

}  // namespace marbles::client
