#include "client/session/watched_race.h"

#include <utility>

#include "client/view/finish_band.h"
#include "client/view/finish_line.h"
#include "client/view/mixer_view.h"

namespace marbles::client {
namespace {

constexpr std::int32_t shortest_shot = 3 * ticks_per_second / 2;

}  // namespace

WatchedRace::WatchedRace(RacePlan plan, Executor executor, bool reduced_motion)
    : plan_(std::move(plan)),
      executor_(std::move(executor)),
      reduced_motion_(reduced_motion),
      race_(plan_.start()),
      contest_(plan_, race_),
      marble_view_(plan_.seed, snapshot_of(race_, race_.hero()), {}) {
  for (std::uint32_t grid = 0; grid < plan_.grid.size(); ++grid) {
    const bool is_player = plan_.player != nullptr && grid == race_.hero();
    interpolators_.emplace_back(race_.bodies().position[race_.slot_of(grid)],
                                race_.rules().physics.marble_radius,
                                is_player ? livery_of(plan_.player->id) : racer_livery(plan_.seed, grid));
  }
  focus_on(plan_.finish_mm && plan_.player == nullptr ? Focus::director : Focus::hero);
}

void WatchedRace::tick(Input player) {
  if (over()) return;
  const bool has_player_finished = plan_.player != nullptr && race_.racer(race_.hero()).finish_moment;
  ticks_since_end_ += race_.over() || has_player_finished ? 1 : 0;
  ticks_since_decision_ += contest_.is_decided() ? 1 : 0;
  if (!race_.over()) {
    step(player);
    contest_.observe(race_);
    lap_timer_.observe(race_, race_.hero());
  }
  keep_focus();
  watch_for_photo_finish();
  commentary_.observe(plan_, race_, contest_, is_photo_finish());
}

void WatchedRace::step(Input player) {
  race_.step(executor_, player);
  const Vec3 shift = marble_view_.observe(snapshot_for(shot_, race_));
  const Bodies& bodies = race_.bodies();
  for (std::size_t slot = 0; slot < bodies.size(); ++slot) {
    const Racer& racer = race_.racers()[slot];
    interpolators_[racer.grid].observe(bodies, slot, racer.controls.boosting, racer.respawn_in, shift);
    if (bodies.touch[slot].supported && !bodies.touch[slot].on_line)
      marble_view_.track().knock(bodies.position[slot], bodies.velocity[slot],
                                 race_.course().segment_at(racer.progress.place.mm).index);
  }
}

void WatchedRace::keep_focus() {
  const std::int32_t age = race_.tick() - cut_tick_;
  const Racer& followed = race_.racer(subject());
  if (focus_ == Focus::director && plan_.finish_mm) {
    direct_draw(/*must_cut=*/false);
    return;
  }
  if (focus_ == Focus::director && age >= shortest_shot) {
    if (age >= shot_ticks || has_ended(shot_, race_))
      cut_to(direct(race_, ++shots_));
    else
      show_any_set_piece(subject());
  }
  if (focus_ == Focus::leader && subject() != race_.leader() && age >= shortest_shot) focus_on(Focus::leader);
  if (followed.out && subject() != race_.leader()) focus_on(Focus::leader);
}

void WatchedRace::direct_draw(bool must_cut) {
  if (has_podium()) {
    const Shot portrait = winner_shot(star());
    if (must_cut || shot_.subject != portrait.subject || shot_.zoom != portrait.zoom) cut_to(portrait);
    return;
  }
  const std::uint32_t contender = contest_.contender();
  const std::int32_t age = race_.tick() - cut_tick_;
  const std::optional<Shot> posted =
      contest_.is_decided() ? finish_shot(race_, contender) : posted_shot(race_, contender, shot_);
  if (posted) {
    if (must_cut || posted->post_mm != shot_.post_mm) cut_to(*posted);
    shot_.subject = contender;
  } else if (must_cut || age >= shot_ticks || (age >= shortest_shot && has_lost(shot_, race_, contender))) {
    cut_to(direct_contest(race_, contender, ++shots_));
  } else {
    show_any_set_piece(contender);
  }
}

void WatchedRace::show_any_set_piece(std::uint32_t grid) {
  if (race_.tick() - cut_tick_ < 2 * shortest_shot) return;
  if (const std::optional<Shot> shot = set_piece_shot(race_, shot_, grid)) cut_to(*shot);
}

void WatchedRace::watch_for_photo_finish() {
  constexpr std::int64_t slow_from_mm = 2500;
  constexpr std::int64_t close_mm = 1000;
  constexpr std::int32_t held_ticks = 12;
  if (!plan_.finish_mm || shot_.post_mm != plan_.finish_mm || contest_.is_decided()) return;
  // The first prize matters most, and the last decides who gets none.
  const std::size_t place = contest_.places().size() + 1;
  const bool matters = place == 1 || (place == plan_.winners && place < contest_.people().size());
  const std::int64_t left_mm = *plan_.finish_mm - race_.racer(contest_.contender()).progress.place.mm;
  if (matters && left_mm > 0 && left_mm < slow_from_mm && contest_.margin_mm().value_or(close_mm) < close_mm)
    slow_until_tick_ = race_.tick() + held_ticks;
}

void WatchedRace::focus_on(Focus focus) {
  focus_ = focus;
  if (focus == Focus::director) {
    plan_.finish_mm ? direct_draw(/*must_cut=*/true) : cut_to(direct(race_, shots_));
  } else if (focus != Focus::chosen) {
    cut_to({focus == Focus::hero ? race_.hero() : race_.leader(), chase_framing(race_)});
  }
}

void WatchedRace::choose(std::uint32_t grid) {
  focus_ = Focus::chosen;
  cut_to({grid, chase_framing(race_)});
}

void WatchedRace::cut_to(const Shot& shot) {
  shot_ = shot;
  cut_tick_ = race_.tick();
  shot_.framing.steady = reduced_motion_ || shot.post_mm;
  marble_view_.cut(snapshot_for(shot_, race_), shot_.framing);
}

std::uint32_t WatchedRace::star() const {
  if (focus_ != Focus::director || !plan_.finish_mm) return subject();
  return contest_.is_decided() ? contest_.places().front().grid : contest_.contender();
}

Camera WatchedRace::camera(float blend) const {
  Camera camera = marble_view_.camera(race_.over() ? 1 : blend);
  camera.field_of_view /= shot_.zoom;
  return camera;
}

Scene WatchedRace::scene(float blend) const {
  if (race_.over()) blend = 1;
  Scene scene = marble_view_.scene(interpolators_[subject()].at(blend), blend);
  scene.camera = camera(blend);
  scene.marbles.reserve(marbles());
  for_each_shown(blend, [&](std::uint32_t grid, const ShownMarble& marble) {
    if (grid != subject()) scene.marbles.push_back(marble);
  });
  for (const Mixer& mixer : race_.mixers()) {
    if (marble_view_.track().shows(mixer.gate_mm))
      add_mixer(scene, mixer, race_.bodies().origin, static_cast<float>(race_.tick() - 1) + blend);
  }
  if (plan_.loop) {
    // Every lap ends at the same line, which lights up only for the last.
    if (plan_.finish_mm && *plan_.finish_mm - race_.pack().lead_mm < plan_.loop->lap_mm() * 3 / 4)
      add_finish_line(scene, plan_.loop->lap.rail.front().start);
  } else if (plan_.finish_mm && marble_view_.track().shows(*plan_.finish_mm)) {
    const Viewpoint line = snapshot_for({subject(), {}, plan_.finish_mm}, race_).view;
    add_finish_line(scene, line.station());
    add_finish_band(scene, line);
  }
  return scene;
}

}  // namespace marbles::client
