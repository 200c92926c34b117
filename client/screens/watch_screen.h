#pragma once

#include <filesystem>
#include <optional>

#include "client/app/app.h"
#include "client/draws/results.h"
#include "client/hud/name_search.h"
#include "client/session/tick_clock.h"

namespace marbles::client {

class WatchScreen : public Screen {
 public:
  /// The results go to `results` when the race is over.
  WatchScreen(App& app, WatchedRace watched, std::optional<std::filesystem::path> results = {})
      : app_(&app), watched_(std::move(watched)), results_(std::move(results)) {
    tick_clock_.start_countdown();
  }

  void handle(const Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override { return watched_.scene(tick_clock_.blend(watched_)); }
  Sound take_sound() override { return tick_clock_.take_sound(watched_); }
  [[nodiscard]] const WatchedRace& watched() const { return watched_; }
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool is_typing() const override { return search_.has_value(); }

  /// What is left to write when the window closes: the standings as they are, or the final ones if they could
  /// not be written at the time.
  [[nodiscard]] std::optional<ResultsFile> unsaved_results() const;

 private:
  /// What would end the race, and waits for a yes.
  enum class Ending : std::uint8_t { leave, restart };

  void ask(Ending ending);
  void end(Ending ending);
  void answer(const Event& event, Ending ending);
  void add_question(Overlay& overlay, Ending ending) const;
  void add_announcement(Overlay& overlay) const;
  void add_keys(Overlay& overlay) const;
  void command(const Event& event);
  Task<> save_results();
  void search(const Event& event, NameSearch& names);
  void step_through_standings(std::ptrdiff_t places);

  App* app_;
  WatchedRace watched_;
  TickClock tick_clock_;
  std::optional<std::filesystem::path> results_;
  std::optional<ResultsFile> final_results_;  ///< They outlast a rerun.
  bool saved_ = false;
  std::optional<Ending> question_;
  std::string remark_;  ///< On the results.
  std::optional<NameSearch> search_;
  Task<> saving_;
  bool bare_ = false;  ///< With no HUD.
  std::chrono::nanoseconds idle_{0};
};

}  // namespace marbles::client
