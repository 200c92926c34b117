#pragma once

#include "client/game/game.h"
#include "client/play/attempt.h"
#include "client/play/medals.h"
#include "client/replay/ghost.h"

namespace marbles::client {

/// What a player measures an attempt against: ghosts, medals and their own best. The tapes of the best and of
/// the autopilot are made on other threads, and join in when they are ready.
class Rivals {
 public:
  /// `invited` race in any car.
  Rivals(Game& game, std::vector<SharedTape> invited) : game_(&game), invited_(std::move(invited)) {}

  /// Puts all on the start line of a new attempt.
  void line_up(const Place& place);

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
  void muster();
  [[nodiscard]] std::optional<Station> best_mark(const Attempt& attempt) const;

  Game* game_;
  std::vector<SharedTape> invited_;
  std::string car_;
  std::optional<proto::Result> best_;
  SharedTape best_tape_;
  SharedTape autopilot_tape_;
  Errand<SharedTape> coming_best_;
  Errand<SharedTape> coming_autopilot_;
  std::vector<Ghost> ghosts_;
};

}  // namespace marbles::client
