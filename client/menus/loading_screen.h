#pragma once

#include "client/game/menu_screen.h"
#include "client/replay/playback.h"

namespace marbles::client {

/// Fetches and verifies a place's ghosts or its replay, and then makes way for it. It asks before it contacts
/// a server that is not the player's own.
class LoadingScreen : public MenuScreen {
 public:
  LoadingScreen(Game& game, Place wanted);

  void advance(std::chrono::nanoseconds frame) override;

  [[nodiscard]] std::string title() const override {
    return MenuScreen::title() + (asking_ ? " - contact another server?" : "");
  }

  struct Loaded {
    std::vector<SharedTape> tapes;
    std::vector<std::string> failures;
    std::optional<Playback> playback;
  };

 private:
  void compose(Form& form) override;
  void start(bool may_contact);
  void arrive(Loaded loaded);

  Place wanted_;
  bool asking_ = false;
  Errand<Loaded> coming_;
  std::string failure_;
};

}  // namespace marbles::client
