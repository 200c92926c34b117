#pragma once

#include <filesystem>
#include <optional>

#include "client/draws/results.h"
#include "client/hud/name_search.h"
#include "client/screens/viewer_screen.h"

namespace marbles::client {

class WatchScreen : public ViewerScreen {
 public:
  /// The results go to `results` when the race is over.
  WatchScreen(App& app, WatchedRace watched, std::optional<std::filesystem::path> results = {})
      : ViewerScreen(app, {Mode::watch, watched.plan().seed}, "watch"),
        watched_(std::move(watched)),
        results_(std::move(results)) {
    tick_clock.start_countdown();
  }

  [[nodiscard]] Scene scene() const override { return watched_.scene(tick_clock.blend(watched_)); }
  Sound take_sound() override { return tick_clock.take_sound(watched_); }
  [[nodiscard]] const WatchedRace& watched() const { return watched_; }
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool is_typing() const override { return search_.has_value(); }

  /// What is left to write when the window closes: the standings as they are, or the final ones if they could
  /// not be written at the time.
  [[nodiscard]] std::optional<ResultsFile> unsaved_results() const;

 private:
  /// What would end the race, and waits for a yes.
  enum class Ending : std::uint8_t { leave, restart };

  void play(std::chrono::nanoseconds frame) override;
  [[nodiscard]] bool is_still() const override { return tick_clock.paused || watched_.over(); }
  bool command(const Event& event) override;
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
  void begin_search();
  void end_search(std::optional<std::uint32_t> grid);
  Task<> save_results();
  void add_question(Form& form, Ending ending);
  void add_announcement(Overlay& overlay, HudRoom room) const;
  void add_keys(Overlay& overlay) const;

  WatchedRace watched_;
  std::optional<std::filesystem::path> results_;
  std::optional<ResultsFile> final_results_;  ///< They outlast a rerun.
  bool saved_ = false;
  std::optional<Ending> question_;
  std::string remark_;  ///< On the results.
  std::optional<NameSearch> search_;
  Task<> saving_;
  std::chrono::nanoseconds age_{0};
};

}  // namespace marbles::client
