#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "client/replay/tape.h"
#include "client/scene/spectator.h"
#include "client/screens/ticker.h"
#include "common/run/recording.h"

namespace marbles::client {

/// One go at a seed, from the start line to the result. It turns frames of any length into whole ticks, so
/// the frame rate decides only how often the run is looked at.
class Attempt {
 public:
  enum class Phase : std::uint8_t {
    countdown,
    ready,  ///< Waiting for the first input.
    racing,
    finished,
  };

  /// `first_phase` is `countdown`, or `ready` for a restart, which nobody should have to wait for.
  Attempt(const Rules& rules, std::string_view seed, const Car& car, Phase first_phase,
          bool reduced_motion = false);

  /// Plays the ticks that fall in a frame. `next_input` is asked once for each, until the attempt is
  /// finished.
  void advance(std::chrono::nanoseconds frame, const std::function<Input()>& next_input);

  void retire() { phase_ = Phase::finished; }

  /// Call when its frames stop for a while. If it is under way, they go on with a count-in.
  void pause();
  /// Goes back to the checkpoint at the next tick.
  void go_back() { goes_back_ = true; }
  [[nodiscard]] proto::Pacing pacing() const;

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] std::optional<float> seconds_to_start() const;
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Run& run() const { return recording_.run(); }
  [[nodiscard]] const Splits& splits() const { return splits_; }
  [[nodiscard]] float blend() const { return is_moving() ? ticker_.blend() : 1; }
  [[nodiscard]] const Spectator& spectator() const { return spectator_; }

  /// Only the pad, unless the run is under way.
  Sound take_sound();

  /// The world at the moment that the frames have reached, between the last two ticks.
  [[nodiscard]] Scene scene() const;

 private:
  void tick(Input input);
  [[nodiscard]] bool is_moving() const { return phase_ == Phase::racing && countdown_ticks_ == 0; }

  Recording recording_;
  Spectator spectator_;
  Splits splits_;
  Phase phase_;
  std::int32_t countdown_ticks_;  ///< To the start, or to the end of a count-in.
  bool goes_back_ = false;
  std::uint32_t pauses_ = 0;
  std::chrono::nanoseconds lost_{0};  ///< Real time of the run in which no tick was played.
  Ticker ticker_;
};

}  // namespace marbles::client
