#pragma once

#include "client/app/menu_screen.h"
#include "client/app/stages.h"
#include "client/hud/inspector.h"
#include "client/hud/name_tags.h"
#include "client/screens/play/cards.h"
#include "client/screens/play/finished_run.h"
#include "client/screens/play/result_card.h"
#include "client/screens/play/rivals.h"
#include "client/screens/play/tutorial.h"
#include "client/session/starts.h"

namespace marbles::client {

/// Driving a seed for distance or a stage for time, attempt after attempt. However an attempt ends, a lone
/// run that has a score is kept, unless it began part of the way along. A pack races to a finish, and
/// nothing is kept or ranked. Laps of a loop are driven as a pack is, even alone.
///
/// play_screen.cpp has the course of an attempt, play_events.cpp what the player's presses mean, and
/// play_display.cpp what is shown.
class PlayScreen : public MenuScreen {
 public:
  PlayScreen(App& app, const Destination& destination, std::vector<SharedRun> ghosts = {});

  /// Begins to practise from a moment of a run, which must be of this destination and its car.
  void take_over(const VerifiedRun& run, std::int32_t tick);

  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override;
  std::vector<Element> elements(const Display& display) override;
  [[nodiscard]] bool is_driving() const override {
    return attempt_.pack() != nullptr ? !has_menu() : attempt_.phase() == Attempt::Phase::racing;
  }
  [[nodiscard]] bool hides_pointer() const override {
    return is_driving() && !paused_ && !inspector_ && pointer_shown_for_.count() == 0;
  }

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const Rivals& rivals() const { return rivals_; }

 private:
  void update(std::chrono::nanoseconds frame) override;
  Task<> read_runs() override;
  [[nodiscard]] Attempt new_attempt(bool counts_down) const;
  void set_up_attempt();
  void follow_lone_run();
  void follow_camera_setting();
  void pause();
  void inspect();
  void resume();
  void finish();
  void restart();
  void step_car(std::int32_t step);
  void step_start(std::int32_t step);
  void step_camera();
  void practise_from(std::size_t checkpoint);
  void go_to_garage();
  void leave_for(const Destination& next);

  bool intercept(const Event& event) override;
  bool work_menu(const Event& event);
  bool drive(const Event& event);
  [[nodiscard]] bool misses_the_buttons(const Event& event);

  void compose(Form& form) override;
  void add_lone_hud(Overlay& overlay, HudRoom room);
  void add_driving_hud(Overlay& overlay);
  void add_placing(Form& form, const WatchedRace& pack);
  void add_driving_buttons(Form& form);
  StartChoice start_choice();
  MenuEntry practice_entry(std::optional<std::size_t> checkpoint);
  MenuEntry exit_entry(const char* text);
  std::vector<MenuEntry> pause_entries();
  ResultActions result_actions(FinishedRun& run, const RunReport& report);

  [[nodiscard]] bool is_finished() const { return attempt_.phase() == Attempt::Phase::finished; }
  [[nodiscard]] bool has_menu() const { return paused_ || is_finished(); }
  [[nodiscard]] bool has_result() const { return finished_ && !finished_->is_being_kept(); }

  const TourStage* tour_stage_;  ///< Null for any other track.
  Starts starts_;
  Attempt attempt_;
  Rivals rivals_;
  NameTags pack_tags_;
  std::optional<std::int32_t> record_lap_ms_;  ///< Of the earlier attempts on a loop.
  Tutorial tutorial_;
  StageProgress progress_;
  std::int32_t finishes_ = 0;
  std::optional<std::int32_t>
      counted_finishes_;     ///< Those that `progress_` takes in. Empty until it is read.
  bool wants_next_ = false;  ///< It waits until the last run has been counted, since that may open a tier.
  SharedRun learned_best_;   ///< The last that `starts_` has been told of.
  bool chooses_start_ =
      false;            ///< Before the start, the arrows step through the checkpoints and not the cars.
  std::string camera_;  ///< The setting that the attempt's camera follows.
  std::vector<std::uint64_t> start_models_;  ///< Kept, so that a restart need not wait for them.
  bool paused_ = false;
  std::optional<FinishedRun> finished_;
  std::optional<Cue> fanfare_;  ///< Until it has been played.
  /// Keeps the last presses of a run from working the result's buttons.
  std::chrono::nanoseconds deaf_for_{0};
  /// A key that was down when a menu opened repeats, and must not move its focus.
  bool ignores_repeats_ = false;
  /// A mouse that has just moved is shown, so that it can reach the pause button.
  std::chrono::nanoseconds pointer_shown_for_{0};
  std::optional<bool> is_upright_;  ///< The picture, in the last frame.
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
