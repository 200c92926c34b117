#pragma once

#include <vector>

#include "client/scene/figure.h"
#include "client/scene/follower.h"
#include "client/watch/director.h"
#include "client/watch/event.h"

namespace marbles::client {

/// A race and the watching of it. Nothing that is chosen here reaches the race.
class Broadcast {
 public:
  enum class Focus : std::uint8_t { hero, leader, director, chosen };

  Broadcast(Event event, Machine machine, bool reduced_motion = false);

  /// The same race, from the grid.
  [[nodiscard]] Broadcast rerun() const { return {event_, machine_, reduced_motion_}; }

  /// Does nothing once the race is over.
  void tick(Input player = {});

  void focus_on(Focus focus);
  void choose(std::uint32_t grid);

  /// The world `blend` of the way from the tick before to the latest.
  [[nodiscard]] Scene scene(float blend) const;

  /// Calls `visit(grid, marble)` for each racer on the track that is shown.
  template <typename Visit>
  void for_each_shown(float blend, Visit visit) const {
    for (const Racer& racer : race_.racers()) {
      if (!racer.out && follower_.stage().shows(racer.progress.place.mm))
        visit(racer.grid, figures_[racer.grid].at(blend));
    }
  }

  [[nodiscard]] const Event& event() const { return event_; }
  [[nodiscard]] const Race& race() const { return race_; }
  [[nodiscard]] Focus focus() const { return focus_; }
  [[nodiscard]] std::uint32_t subject() const { return subject_; }
  [[nodiscard]] const Livery& livery(std::uint32_t grid) const { return figures_[grid].latest().livery; }
  [[nodiscard]] Follower& follower() { return follower_; }
  [[nodiscard]] const Follower& follower() const { return follower_; }

 private:
  void cut_to(Shot shot);
  void keep_focus();

  Event event_;
  Machine machine_;
  bool reduced_motion_;
  Race race_;
  std::vector<Figure> figures_;  ///< By grid place.
  Focus focus_ = Focus::hero;
  std::uint32_t subject_;
  Follower follower_;
  std::int32_t cut_tick_ = 0;
  std::int32_t shots_ = 0;
};

}  // namespace marbles::client
