#pragma once

#include "client/input/bindings.h"
#include "client/screens/hints.h"
#include "client/screens/race_screen.h"

namespace marbles::client {

/// Driving inside a pack. There is no clock, and nothing is kept or ranked.
class PackScreen : public RaceScreen {
 public:
  /// Its event must have a player.
  explicit PackScreen(Broadcast broadcast) : RaceScreen(std::move(broadcast)) {}

  void handle(const SDL_Event& event, Size /*size*/) override {
    latch_keys(latch_, event);
    if (event.type == SDL_QUIT || pressed_key(event) == SDL_SCANCODE_ESCAPE) close();
    if (pressed_key(event) == SDL_SCANCODE_R) restart();
  }

  void advance(std::chrono::nanoseconds frame) override {
    play(frame, 8, [this] { return latch_.next_input(); });
  }

  [[nodiscard]] Overlay overlay(Size pixels) const override {
    Overlay overlay = hud(pixels);
    if (counting())
      add_key_list(overlay, {{"↑ ↓", "roll, brake"},
                             {"← →", "steer"},
                             {"Shift", "boost"},
                             {"Space", "jump"},
                             {"⌫", "checkpoint"},
                             {"R", "restart"},
                             {"Esc", "quit"}});
    return overlay;
  }

  [[nodiscard]] std::string title() const override {
    return "Marbles - " + broadcast().event().seed + " - in the pack";
  }

 private:
  ActionLatch latch_;
};

}  // namespace marbles::client
