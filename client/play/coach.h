#pragma once

#include "client/input/bindings.h"
#include "client/screens/hints.h"

namespace marbles::client {

/// With the keys that the player has chosen.
std::vector<Hint> driving_hints(const Settings& settings);

/// Teaches the controls during a first run, one at a time. A lesson ends soon after it is tried, or in the
/// end untried.
class Coach {
 public:
  /// Call for each tick of a run.
  void observe(Input input);

  [[nodiscard]] bool is_done() const;
  void add_to(Overlay& overlay, const Settings& settings) const;

 private:
  std::size_t lesson_ = 0;
  std::int32_t ticks_ = 0;
  std::optional<std::int32_t> tried_at_;
};

}  // namespace marbles::client
