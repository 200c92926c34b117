#pragma once

#include <vector>

#include "client/draws/race_plan.h"
#include "client/session/session.h"
#include "client/view/director.h"
#include "client/view/marble_interpolator.h"
#include "client/view/marble_view.h"

namespace marbles::client {

/// A race and the watching of it. Nothing that is chosen here reaches the race.
class WatchedRace final : public Session {
 public:
  enum class Focus : std::uint8_t { hero, leader, director, chosen };

  WatchedRace(RacePlan plan, Executor executor, bool reduced_motion = false);

  /// The same race, from the grid.
  [[nodiscard]] WatchedRace rerun() const { return {plan_, executor_, reduced_motion_}; }

  void tick(Input player) override;
  [[nodiscard]] bool over() const override { return race_.over(); }
  [[nodiscard]] double progress() const override { return plan_.progress_of(race_); }
  [[nodiscard]] std::size_t marbles() const override { return plan_.grid.size(); }
  Sound take_sound() override { return marble_view_.take_sound(); }

  void focus_on(Focus focus);
  void choose(std::uint32_t grid);

  [[nodiscard]] Scene scene(float blend) const override;

  /// Calls `visit(grid, marble)` for each racer on the track that is shown.
  template <typename Visit>
  void for_each_shown(float blend, Visit visit) const {
    for (const Racer& racer : race_.racers()) {
      if (!racer.out && marble_view_.track().shows(racer.progress.place.mm))
        visit(racer.grid, interpolators_[racer.grid].at(blend));
    }
  }

  [[nodiscard]] const RacePlan& plan() const { return plan_; }
  [[nodiscard]] const Race& race() const { return race_; }
  [[nodiscard]] Focus focus() const { return focus_; }
  [[nodiscard]] std::uint32_t subject() const { return subject_; }
  [[nodiscard]] const Livery& livery(std::uint32_t grid) const {
    return interpolators_[grid].latest().livery;
  }
  [[nodiscard]] MarbleView& marble_view() { return marble_view_; }
  [[nodiscard]] const MarbleView& marble_view() const { return marble_view_; }

 private:
  void cut_to(Shot shot);
  void keep_focus();

  RacePlan plan_;
  Executor executor_;
  bool reduced_motion_;
  Race race_;
  std::vector<MarbleInterpolator> interpolators_;  ///< By grid place.
  Focus focus_ = Focus::hero;
  std::uint32_t subject_;
  MarbleView marble_view_;
  std::int32_t cut_tick_ = 0;
  std::int32_t shots_ = 0;
};

}  // namespace marbles::client
