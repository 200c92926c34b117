#pragma once

#include "client/app/menu_screen.h"
#include "client/hud/inspector.h"
#include "client/screens/play/cards.h"
#include "client/screens/play/rivals.h"
#include "client/screens/play/tutorial.h"

namespace marbles::client {

/// Driving a seed, attempt after attempt. However an attempt ends, a lone run that got anywhere is kept. In a
/// pack there is no clock, and nothing is kept or ranked.
class PlayScreen : public MenuScreen {
 public:
  PlayScreen(App& app, const Destination& destination, std::vector<SharedRun> ghosts = {});

  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;
  [[nodiscard]] bool is_driving() const override {
    return attempt_.pack() != nullptr ? !paused_ : attempt_.phase() == Attempt::Phase::racing;
  }

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const Rivals& rivals() const { return rivals_; }

 private:
  void compose(Form& form) override;
  bool intercept(const Event& event) override;
  void update(std::chrono::nanoseconds frame) override;
  Task<> read_runs() override;

  [[nodiscard]] Attempt new_attempt(bool counts_down) const;
  void drive(const Event& event);
  void add_driving_hud(Overlay& overlay) const;
  std::vector<PauseEntry> pause_entries();
  void add_result_menu(Form& form);
  void inspect();
  void resume();
  void finish();
  void restart();
  void next_car();
  [[nodiscard]] bool is_finished() const { return attempt_.phase() == Attempt::Phase::finished; }
  [[nodiscard]] bool has_menu() const { return paused_ || is_finished(); }
  [[nodiscard]] bool has_result() const { return is_handed_in_ && !keeping_.is_pending(); }

  Attempt attempt_;
  Rivals rivals_;
  Tutorial tutorial_;
  std::vector<std::uint64_t> start_models_;  ///< Kept, so that a restart need not wait for them.
  bool paused_ = false;
  bool is_handed_in_ = false;
  Task<std::string> keeping_;  ///< The result waits for it.
  std::string kept_id_;
  std::optional<Status> status_;
  std::chrono::nanoseconds deaf_for_{
      0};  ///< Keeps the last presses of a run from working the result's buttons.
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
