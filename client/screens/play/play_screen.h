#pragma once

#include "client/app/menu_screen.h"
#include "client/hud/inspector.h"
#include "client/screens/play/cards.h"
#include "client/screens/play/finished_run.h"
#include "client/screens/play/result_card.h"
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
  std::vector<Element> elements(const Display& display) override;
  [[nodiscard]] bool is_driving() const override {
    return attempt_.pack() != nullptr ? !paused_ : attempt_.phase() == Attempt::Phase::racing;
  }
  [[nodiscard]] bool hides_pointer() const override {
    return is_driving() && !paused_ && !inspector_ && pointer_shown_for_.count() == 0;
  }

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const Rivals& rivals() const { return rivals_; }

 private:
  void compose(Form& form) override;
  bool intercept(const Event& event) override;
  void update(std::chrono::nanoseconds frame) override;

  [[nodiscard]] Attempt new_attempt(bool counts_down) const;
  bool drive(const Event& event);
  bool point(const Event& event);
  [[nodiscard]] bool misses_the_buttons(const Event& event);
  void add_driving_hud(Overlay& overlay) const;
  void add_driving_buttons(Form& form);
  std::vector<MenuEntry> pause_entries();
  ResultActions result_actions(FinishedRun& run);
  void pause();
  void inspect();
  void resume();
  void finish();
  void restart();
  void step_car(std::int32_t step);
  [[nodiscard]] bool is_finished() const { return attempt_.phase() == Attempt::Phase::finished; }
  [[nodiscard]] bool has_menu() const { return paused_ || is_finished(); }
  [[nodiscard]] bool has_result() const { return finished_ && !finished_->is_being_kept(); }

  Attempt attempt_;
  Rivals rivals_;
  Tutorial tutorial_;
  std::vector<std::uint64_t> start_models_;  ///< Kept, so that a restart need not wait for them.
  bool paused_ = false;
  std::optional<FinishedRun> finished_;
  /// Keeps the last presses of a run from working the result's buttons.
  std::chrono::nanoseconds deaf_for_{0};
  /// A mouse that has just moved is shown, so that it can reach the pause button.
  std::chrono::nanoseconds pointer_shown_for_{0};
  std::optional<bool> is_upright_;  ///< The picture, in the last frame.
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
