#pragma once

#include <vector>

#include "client/session/session.h"
#include "client/session/verified_run.h"
#include "client/view/run_view.h"

namespace marbles::client {

/// A verified run that can be watched from any tick. It keeps a copy of the run and of its view for every few
/// seconds, so a seek plays only the ticks since the last of those, and ends just where playing would have.
class Playback final : public Session {
 public:
  Playback(SharedRun verified, bool reduced_motion);

  void tick(Input player) override;
  [[nodiscard]] bool over() const override { return verified_->ends_at(run()); }
  [[nodiscard]] double progress() const override {
    return static_cast<double>(position()) / verified_->result().ticks;
  }
  [[nodiscard]] Scene scene(float blend) const override { return now_.run_view.scene(blend); }
  Sound take_sound() override { return now_.run_view.marble_view().take_sound(); }

  /// To the nearest tick that there is. It is quick as far as it has been played before.
  void seek(std::int32_t wanted);

  /// Empty for the camera that the player had.
  void frame(std::optional<Framing> framing);

  [[nodiscard]] const SharedRun& verified() const { return verified_; }
  [[nodiscard]] const Run& run() const { return now_.run; }
  [[nodiscard]] std::int32_t position() const { return run().state().tick; }
  [[nodiscard]] const RunView& run_view() const { return now_.run_view; }

  /// That of the tick last played.
  [[nodiscard]] Input input() const {
    return position() > 0 ? verified_->inputs[static_cast<std::size_t>(position() - 1)] : Input{};
  }

 private:
  struct Moment {
    Run run;
    RunView run_view;
  };

  SharedRun verified_;
  Moment now_;
  std::vector<Moment> kept_;
  std::optional<Framing> framing_;
};

}  // namespace marbles::client
