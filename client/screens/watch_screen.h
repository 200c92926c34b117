#pragma once

#include <filesystem>
#include <optional>

#include "client/screens/finder.h"
#include "client/screens/race_screen.h"
#include "client/watch/results_file.h"

namespace marbles::client {

class WatchScreen : public RaceScreen {
 public:
  /// The results go to `results` when the race is over.
  explicit WatchScreen(Broadcast broadcast, std::optional<std::filesystem::path> results = {})
      : RaceScreen(std::move(broadcast)), results_(std::move(results)) {}

  void handle(const SDL_Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] bool is_typing() const override { return finder_.has_value(); }

  /// What is left to write when the window closes: the standings as they are, or the final ones if they could
  /// not be written at the time.
  [[nodiscard]] std::optional<ResultsFile> unsaved_results() const;

 private:
  /// What would end the race, and waits for a yes.
  enum class Ending : std::uint8_t { leave, restart };

  void ask(Ending ending);
  void end(Ending ending);
  void answer(const SDL_Event& event, Ending ending);
  void add_question(Overlay& overlay, Ending ending) const;
  void add_announcement(Overlay& overlay) const;
  void command(SDL_Scancode key);
  void search(const SDL_Event& event, Finder& finder);
  void step_through_standings(std::ptrdiff_t places);

  std::optional<std::filesystem::path> results_;
  std::optional<ResultsFile> final_results_;  ///< They outlast a rerun.
  bool saved_ = false;
  std::optional<Ending> question_;
  std::string remark_;  ///< On the results.
  std::optional<Finder> finder_;
  std::int64_t eighths_ = 8;
  bool paused_ = false;
  bool bare_ = false;  ///< With no HUD.
  std::chrono::nanoseconds idle_{0};
};

}  // namespace marbles::client
