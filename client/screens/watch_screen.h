#pragma once

#include <filesystem>
#include <optional>

#include "client/draws/results.h"
#include "client/hud/name_search.h"
#include "client/hud/race_hud.h"
#include "client/screens/draw/draw_result.h"
#include "client/screens/viewer_screen.h"

namespace marbles::client {

class WatchScreen : public ViewerScreen {
 public:
  /// The results go to `results` when the race is over.
  WatchScreen(App& app, WatchedRace watched, std::optional<std::filesystem::path> results = {},
              const Destination& destination = {});
  ~WatchScreen() override { stop_recording(); }

  [[nodiscard]] Scene scene() const override { return watched_.scene(tick_clock.blend(watched_)); }
  Sound take_sound() override { return tick_clock.take_sound(watched_); }
  [[nodiscard]] const WatchedRace& watched() const { return watched_; }
  [[nodiscard]] std::string title() const override;
  std::vector<Element> elements(const Display& display) override;
  [[nodiscard]] bool is_typing() const override { return search_.has_value(); }

  /// What is left to write when the window closes: the standings as they are, or the final ones if they could
  /// not be written at the time.
  [[nodiscard]] std::optional<ResultsFile> unsaved_results() const;

 private:
  /// What would end the race, and waits for a yes.
  enum class Ending : std::uint8_t { leave, restart };

  void play(std::chrono::nanoseconds frame) override;
  [[nodiscard]] bool is_still() const override { return tick_clock.paused || watched_.has_podium(); }
  [[nodiscard]] bool keys_work_the_bar() const override;
  bool command(const Event& event) override;
  void point_at(ScreenPoint point) override { pointer_ = point; }
  void follow(const Gesture& gesture) override;
  void go_back() override { ask(Ending::leave); }
  void add_viewer_hud(Overlay& overlay, HudRoom room) override;
  BarContent bar_content() override;
  [[nodiscard]] bool has_dialog() const override { return question_ || search_; }
  void add_dialog(Form& form) override;

  void press_key(const Event& event);
  void ask(Ending ending);
  void end(Ending ending);
  void answer(bool agrees);
  void next_camera();
  void step();
  void step_through_standings(std::ptrdiff_t places);
  BarControl track_control();
  void begin_search();
  void end_search(std::optional<std::uint32_t> grid);
  void start();
  void record();
  void stop_recording();
  void copy_clean_link();
  Task<> save_results();
  void add_question(Form& form, Ending ending);
  void add_keys(Overlay& overlay) const;

  WatchedRace watched_;
  RaceHud hud_{watched_, tick_clock};
  Draw draw_;
  std::optional<DrawResult> result_;  ///< It outlasts a rerun, as do the next three.
  std::optional<std::filesystem::path> results_;
  std::optional<ResultsFile> final_results_;
  bool saved_ = false;
  std::optional<Ending> question_;
  std::optional<NameSearch> search_;
  Task<> saving_;
  ScreenPoint pointer_;
  std::chrono::nanoseconds race_age_{0};
  std::optional<std::chrono::nanoseconds> recording_left_;  ///< From the podium on.
};

}  // namespace marbles::client
