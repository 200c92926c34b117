#pragma once

#include "client/game/menu_screen.h"
#include "client/play/coach.h"
#include "client/play/pause_menu.h"
#include "client/play/rivals.h"
#include "client/screens/inspector.h"

namespace marbles::client {

/// Playing a seed, attempt after attempt. However an attempt ends, a run that got anywhere is kept.
class PlayScreen : public MenuScreen {
 public:
  PlayScreen(Game& game, const Place& place, std::vector<SharedTape> ghosts = {});

  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;
  [[nodiscard]] bool is_driving() const override { return attempt_.phase() == Attempt::Phase::racing; }

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const Rivals& rivals() const { return rivals_; }

 private:
  void compose(Form& form) override;
  bool intercept(const SDL_Event& event) override;
  void read_runs() override;

  void drive(const SDL_Event& event);
  std::vector<PauseEntry> pause_entries();
  void add_result_menu(Form& form);
  void inspect();
  void resume();
  void finish();
  void restart();
  void next_car();
  [[nodiscard]] bool is_finished() const { return attempt_.phase() == Attempt::Phase::finished; }
  [[nodiscard]] bool has_menu() const { return paused_ || is_finished(); }

  Attempt attempt_;
  Rivals rivals_;
  Coach coach_;
  std::vector<std::uint64_t> start_models_;  ///< Kept, so that a restart need not wait for them.
  bool paused_ = false;
  std::optional<std::string> kept_id_;  ///< Once the attempt is finished. Empty text if it got nowhere.
  std::optional<Status> status_;
  std::chrono::nanoseconds deaf_for_{
      0};  ///< Keeps the last presses of a run from working the result's buttons.
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
