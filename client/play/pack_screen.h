#pragma once

#include "client/game/game.h"
#include "client/screens/race_screen.h"
#include "client/ui/cursor.h"

namespace marbles::client {

/// Driving inside a pack. There is no clock, and nothing is kept or ranked.
class PackScreen : public RaceScreen {
 public:
  /// Its event must have a player.
  PackScreen(Game& game, Broadcast broadcast) : RaceScreen(std::move(broadcast)), game_(&game) {
    game.hands.leave_menu();
  }

  void handle(const SDL_Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool is_driving() const override { return !paused_; }

 private:
  void resume();
  void start_again();
  Form pause_form(const Display& display);

  Game* game_;
  Cursor cursor_;
  bool paused_ = false;
};

}  // namespace marbles::client
