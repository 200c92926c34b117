#pragma once

#include <vector>

#include "client/draws/race_plan.h"
#include "client/session/commentary.h"
#include "client/session/lap_timer.h"
#include "client/session/session.h"
#include "client/view/director.h"
#include "client/view/marble_interpolator.h"
#include "client/view/marble_view.h"

namespace marbles::client {

/// A race and the watching of it. Nothing that is chosen here reaches the race.
class WatchedRace final : public Session {
 public:
  enum class Focus : std::uint8_t { hero, leader, director, chosen };

  /// A race to a finish line starts with the director, unless a player is in it, and any other with the hero.
  WatchedRace(RacePlan plan, Executor executor, bool reduced_motion = false);

  /// The same race, from the grid.
  [[nodiscard]] WatchedRace rerun() const { return {plan_, executor_, reduced_motion_}; }

  void tick(Input player) override;
  /// That is a moment after the race is, or after a player has finished, so that the finish is seen.
  [[nodiscard]] bool over() const override { return ticks_since_end_ >= lingering_ticks; }
  /// It slows down for a close finish.
  [[nodiscard]] double pace() const override { return is_photo_finish() ? 0.2 : 1; }
  [[nodiscard]] double progress() const override { return plan_.progress_of(race_); }
  [[nodiscard]] std::size_t marbles() const override { return plan_.grid.size(); }
  Sound take_sound() override { return marble_view_.take_sound(); }

  void focus_on(Focus focus);
  void choose(std::uint32_t grid);

  [[nodiscard]] Scene scene(float blend) const override;
  [[nodiscard]] Camera camera(float blend) const;

  /// Of the subject.
  [[nodiscard]] Vec3 position(float blend) const { return interpolators_[subject()].at(blend).position; }

  /// From a moment after the last prize is settled.
  [[nodiscard]] bool has_podium() const { return ticks_since_decision_ >= lingering_ticks || over(); }

  /// Calls `visit(grid, marble)` for each racer between two distances, on the track that is shown.
  template <typename Visit>
  void for_each_shown(float blend, Visit visit, std::int64_t from_mm = INT64_MIN,
                      std::int64_t to_mm = INT64_MAX) const {
    for (const Racer& racer : race_.racers()) {
      const std::int64_t mm = racer.progress.place.mm;
      if (from_mm <= mm && mm <= to_mm && !racer.out && marble_view_.track().shows(mm))
        visit(racer.grid, interpolators_[racer.grid].at(race_.over() ? 1 : blend));
    }
  }

  [[nodiscard]] const RacePlan& plan() const { return plan_; }
  [[nodiscard]] const Race& race() const { return race_; }
  [[nodiscard]] Focus focus() const { return focus_; }
  [[nodiscard]] std::uint32_t subject() const { return shot_.subject; }
  /// The marble that the viewer has chosen, or else the director's: the contender, and in the end the winner.
  [[nodiscard]] std::uint32_t star() const;
  /// Of the marble or the post that the camera is on.
  [[nodiscard]] Viewpoint camera_viewpoint() const { return snapshot_for(shot_, race_).view; }
  [[nodiscard]] const Contest& contest() const { return contest_; }
  [[nodiscard]] const Commentary& commentary() const { return commentary_; }
  /// The hero's, on a loop.
  [[nodiscard]] const LapTimer& lap_timer() const { return lap_timer_; }
  [[nodiscard]] const Livery& livery(std::uint32_t grid) const {
    return interpolators_[grid].latest().livery;
  }
  [[nodiscard]] MarbleView& marble_view() { return marble_view_; }
  [[nodiscard]] const MarbleView& marble_view() const { return marble_view_; }

 private:
  static constexpr std::int32_t lingering_ticks = 3 * ticks_per_second / 2;

  void step(Input player);
  void cut_to(const Shot& shot);
  void keep_focus();
  void direct_draw(bool must_cut);
  void show_any_set_piece(std::uint32_t grid);
  void watch_for_photo_finish();
  [[nodiscard]] bool is_photo_finish() const { return race_.tick() < slow_until_tick_ && !race_.over(); }

  RacePlan plan_;
  Executor executor_;
  bool reduced_motion_;
  Race race_;
  Contest contest_;
  Commentary commentary_;
  LapTimer lap_timer_;
  std::vector<MarbleInterpolator> interpolators_;  ///< By grid place.
  Focus focus_ = Focus::hero;
  Shot shot_;
  MarbleView marble_view_;
  std::int32_t cut_tick_ = 0;
  std::int32_t shots_ = 0;
  std::int32_t slow_until_tick_ = 0;
  std::int32_t ticks_since_decision_ = 0;
  std::int32_t ticks_since_end_ = 0;
};

}  // namespace marbles::client
