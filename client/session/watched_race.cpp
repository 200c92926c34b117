#include "client/session/watched_race.h"

#include <utility>

#include "client/view/finish_line.h"
#include "client/view/mixer_view.h"

namespace marbles::client {

WatchedRace::WatchedRace(RacePlan plan, Executor executor, bool reduced_motion)
    : plan_(std::move(plan)),
      executor_(std::move(executor)),
      reduced_motion_(reduced_motion),
      race_(plan_.start()),
      subject_(race_.hero()),
      marble_view_(plan_.seed, snapshot_of(race_, subject_), {}) {
  for (std::uint32_t grid = 0; grid < plan_.grid.size(); ++grid) {
    const bool is_player = plan_.player != nullptr && grid == race_.hero();
    interpolators_.emplace_back(race_.bodies().position[race_.slot_of(grid)],
                                race_.rules().physics.marble_radius,
                                is_player ? livery_of(plan_.player->id) : racer_livery(plan_.seed, grid));
  }
  focus_on(Focus::hero);
}

void WatchedRace::tick(Input player) {
  if (race_.over()) return;
  race_.step(executor_, player);
  const Vec3 shift = marble_view_.observe(snapshot_of(race_, subject_));
  const Bodies& bodies = race_.bodies();
  for (std::size_t slot = 0; slot < bodies.size(); ++slot) {
    const Racer& racer = race_.racers()[slot];
    interpolators_[racer.grid].observe(bodies, slot, racer.controls.boosting, racer.respawn_in, shift);
    if (bodies.touch[slot].supported && !bodies.touch[slot].on_line)
      marble_view_.track().knock(bodies.position[slot], bodies.velocity[slot],
                                 race_.course().segment_at(racer.progress.place.mm).index);
  }
  keep_focus();
}

void WatchedRace::keep_focus() {
  constexpr std::int32_t shortest_shot = 2 * ticks_per_second;
  const std::int32_t age = race_.tick() - cut_tick_;
  const Racer& subject = race_.racer(subject_);
  if (focus_ == Focus::director && (age >= shot_ticks || (age >= shortest_shot && subject.respawn_in > 0)))
    cut_to(direct(race_, ++shots_));
  if (focus_ == Focus::leader && subject_ != race_.leader() && age >= shortest_shot) focus_on(Focus::leader);
  if (subject.out && subject_ != race_.leader()) focus_on(Focus::leader);
}

void WatchedRace::focus_on(Focus focus) {
  focus_ = focus;
  if (focus == Focus::director) {
    cut_to(direct(race_, shots_));
  } else if (focus != Focus::chosen) {
    cut_to({focus == Focus::hero ? race_.hero() : race_.leader(), chase_framing(race_)});
  }
}

void WatchedRace::choose(std::uint32_t grid) {
  focus_ = Focus::chosen;
  cut_to({grid, chase_framing(race_)});
}

void WatchedRace::cut_to(Shot shot) {
  subject_ = shot.subject;
  cut_tick_ = race_.tick();
  shot.framing.steady = reduced_motion_;
  marble_view_.cut(snapshot_of(race_, subject_), shot.framing);
}

Scene WatchedRace::scene(float blend) const {
  Scene scene = marble_view_.scene(interpolators_[subject_].at(blend), blend);
  for_each_shown(blend, [&](std::uint32_t grid, const ShownMarble& marble) {
    if (grid != subject_) scene.marbles.push_back(marble);
  });
  for (const Mixer& mixer : race_.mixers()) {
    if (marble_view_.track().shows(mixer.gate_mm))
      add_mixer(scene, mixer, race_.bodies().origin, static_cast<float>(race_.tick() - 1) + blend);
  }
  if (plan_.finish_mm && marble_view_.track().shows(*plan_.finish_mm))
    add_finish_line(scene, race_.course().station_at({*plan_.finish_mm}, race_.bodies().origin));
  return scene;
}

}  // namespace marbles::client
