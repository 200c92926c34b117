#pragma once

#include "client/screens/screen.h"
#include "client/screens/ticker.h"
#include "client/watch/broadcast.h"

namespace marbles::client {

/// What watching a race and driving in one have in common: a countdown, the race at some pace, and its HUD.
class RaceScreen : public Screen {
 public:
  [[nodiscard]] Scene scene() const override { return broadcast_.scene(blend()); }
  Sound take_sound() override;

  [[nodiscard]] const Broadcast& broadcast() const { return broadcast_; }

 protected:
  explicit RaceScreen(Broadcast broadcast) : broadcast_(std::move(broadcast)) {}

  /// Plays the ticks that fall in a frame at a pace, where 8 is real time and 0 a pause.
  void play(std::chrono::nanoseconds frame, std::int64_t eighths, const std::function<Input()>& next_input);
  void restart();

  [[nodiscard]] Overlay hud(const Display& display) const;
  [[nodiscard]] float blend() const { return counting() || broadcast_.race().over() ? 1 : ticker_.blend(); }
  [[nodiscard]] bool counting() const { return countdown_ticks_ > 0; }
  [[nodiscard]] Broadcast& show() { return broadcast_; }

 private:
  static constexpr std::int32_t countdown = 3 * ticks_per_second;

  Broadcast broadcast_;
  Ticker ticker_;
  std::int32_t countdown_ticks_ = countdown;
  bool standing_still_ = false;
};

}  // namespace marbles::client
