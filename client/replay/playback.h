#pragma once

#include <vector>

#include "client/replay/tape.h"
#include "client/scene/spectator.h"

namespace marbles::client {

/// A tape that can be watched from any tick. It keeps a copy of the run and of its spectator for every few
/// seconds, so a seek plays only the ticks since the last of those, and ends just where playing would have.
class Playback {
 public:
  /// Plays the whole tape once.
  Playback(SharedTape tape, bool reduced_motion);

  /// Does nothing at the end.
  void step();

  /// To the nearest tick that there is.
  void seek(std::int32_t tick);

  /// Empty for the camera that the player had.
  void frame(std::optional<Framing> framing);

  [[nodiscard]] const SharedTape& tape() const { return tape_; }
  [[nodiscard]] const Run& run() const { return now_.run; }
  [[nodiscard]] std::int32_t tick() const { return run().state().tick; }
  [[nodiscard]] bool at_end() const { return tape_->ends_at(run()); }
  [[nodiscard]] Spectator& spectator() { return now_.spectator; }
  [[nodiscard]] const Spectator& spectator() const { return now_.spectator; }

  /// That of the tick last played.
  [[nodiscard]] Input input() const {
    return tick() > 0 ? tape_->inputs[static_cast<std::size_t>(tick() - 1)] : Input{};
  }

 private:
  struct Moment {
    Run run;
    Spectator spectator;
  };

  SharedTape tape_;
  Moment now_;
  std::vector<Moment> kept_;
  std::optional<Framing> framing_;
};

}  // namespace marbles::client
