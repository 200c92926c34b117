#pragma once

#include <optional>
#include <string>

#include "client/replay/tape.h"
#include "client/scene/figure.h"
#include "client/scene/stage.h"

namespace marbles::client {

/// A tape that rolls beside a run. It has a world of its own, so neither can touch the other.
class Ghost {
 public:
  Ghost(SharedTape tape, std::string name, Ink ink);

  void play_to(std::int32_t tick);

  /// In metres from the origin of `beside`. Empty if it is out of the stage's sight.
  [[nodiscard]] std::optional<ShownMarble> shown(const Run& beside, const Stage& stage, float blend) const;

  /// By how many ticks a run was later at its last checkpoint. Empty unless both have reached one.
  [[nodiscard]] std::optional<std::int32_t> lead_over(const Splits& splits) const;

  [[nodiscard]] const Tape& tape() const { return *tape_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Ink ink() const { return ink_; }

 private:
  SharedTape tape_;
  std::string name_;
  Ink ink_;
  Run run_;
  Figure figure_;
};

}  // namespace marbles::client
