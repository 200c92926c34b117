#pragma once

#include "client/app/app.h"
#include "client/hud/medals.h"
#include "client/session/attempt.h"
#include "client/session/ghost.h"

namespace marbles::client {

/// What a player measures an attempt against: ghosts, medals and their own best. The runs of the best and of
/// the autopilot are made away from the frame, and join in when they are ready.
class Rivals {
 public:
  /// `invited` race in any car.
  Rivals(App& app, std::vector<SharedRun> invited) : app_(&app), invited_(std::move(invited)) {}

  /// Puts all on the start line of a new attempt.
  void line_up(const Destination& destination);

  [[nodiscard]] bool are_lined_up() const { return !car_.empty(); }

  /// Call after the attempt has advanced.
  void keep_pace(const Attempt& attempt);

  /// The ghosts, and a ring round the track at the best.
  void add_to(Scene& scene, const Attempt& attempt) const;

  /// Their names, the gaps at the last checkpoint, and the next medal.
  void add_to(Overlay& overlay, const Attempt& attempt) const;

  /// Before this attempt.
  [[nodiscard]] std::optional<std::int64_t> best_mm() const {
    return best_ ? std::optional(best_->distance_mm) : std::nullopt;
  }
  [[nodiscard]] std::optional<Medals> medals() const;
  [[nodiscard]] const std::vector<Ghost>& ghosts() const { return ghosts_; }

 private:
  Task<> find_best(proto::Category category);
  Task<> find_autopilot(Destination destination);
  void gather_ghosts();
  [[nodiscard]] std::optional<Station> best_mark(const Attempt& attempt) const;

  App* app_;
  std::vector<SharedRun> invited_;
  std::string car_;
  std::optional<proto::Result> best_;
  SharedRun best_run_;
  SharedRun autopilot_run_;
  Task<> coming_best_;
  Task<> coming_autopilot_;
  std::vector<Ghost> ghosts_;
};

}  // namespace marbles::client
