#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "client/input/action_latch.h"
#include "client/screens/attempt.h"
#include "client/screens/inspector.h"
#include "client/screens/scorer.h"
#include "common/race/editions.h"

namespace marbles::client {

/// Playing a seed, attempt after attempt. However an attempt ends, a run that got anywhere is kept.
class PlayScreen : public Screen {
 public:
  /// The edition, its car and the scorer must outlive the screen.
  PlayScreen(const Edition& edition, std::string seed, const Car& car, Scorer& scorer,
             bool reduced_motion = false);

  void handle(const SDL_Event& event, Size size) override;
  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] Overlay overlay(Size pixels) const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }

 private:
  void command(SDL_Scancode key);
  void inspect();
  void finish();
  void restart(const Car& car);
  [[nodiscard]] proto::Category category() const;

  const Edition& edition_;
  std::string seed_;
  Scorer& scorer_;
  bool reduced_motion_;
  Attempt attempt_;
  std::optional<std::int64_t> best_mm_;  ///< Before this attempt.
  ActionLatch latch_;
  bool kept_ = false;
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
