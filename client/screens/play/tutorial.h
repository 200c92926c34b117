#pragma once

#include "client/hud/hints.h"
#include "client/input/player_input.h"

namespace marbles::client {

/// With the keys that the player has chosen.
std::vector<Hint> driving_hints(const PlayerInput& input);

/// Teaches the controls during a first run, one at a time. A lesson ends soon after it is tried, or in the
/// end untried.
class Tutorial {
 public:
  /// Call for each tick of a run.
  void observe(Input input);

  [[nodiscard]] bool is_done() const;
  /// What the current lesson is about, if anything.
  [[nodiscard]] std::optional<Action> action() const;
  void add_to(Overlay& overlay, const PlayerInput& input) const;

 private:
  std::size_t lesson_ = 0;
  std::int32_t ticks_ = 0;
  std::optional<std::int32_t> tried_at_;
};

}  // namespace marbles::client
