#pragma once

#include <filesystem>
#include <optional>

#include "client/screens/finder.h"
#include "client/screens/race_screen.h"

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

  /// Writes the standings as they are, unless the final ones are written already. Throws if it cannot.
  void save_results();

 private:
  void command(SDL_Scancode key);
  void search(const SDL_Event& event, Finder& finder);
  void step_through_standings(std::ptrdiff_t places);

  std::optional<std::filesystem::path> results_;
  bool saved_ = false;
  std::string remark_;  ///< On the results.
  std::optional<Finder> finder_;
  std::int64_t eighths_ = 8;
  bool paused_ = false;
  bool bare_ = false;  ///< With no HUD.
  std::chrono::nanoseconds idle_{0};
};

}  // namespace marbles::client
