#pragma once

#include "client/game/menu_screen.h"
#include "client/replay/playback.h"
#include "client/screens/ticker.h"

namespace marbles::client {

/// Watching a run, at any pace and from any tick.
class ReplayScreen : public MenuScreen {
 public:
  ReplayScreen(Game& game, const Place& place, Playback playback)
      : MenuScreen(game, place, "replay"), playback_(std::move(playback)) {}

  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  Sound take_sound() override;

  [[nodiscard]] const Playback& playback() const { return playback_; }

 private:
  void compose(Form& form) override;
  bool intercept(const SDL_Event& event) override;
  void add_timeline(Form& form, const Rect& area);
  void add_buttons(Form& form, float top);

  void toggle_pause();
  void step(std::int32_t ticks);
  void change_pace(std::int32_t step);
  void change_view(std::int32_t step);
  void export_file();
  void race();

  Playback playback_;
  Ticker ticker_;
  std::optional<std::int32_t> sought_;  ///< A drag may ask for many in one frame, and only the last matters.
  std::int32_t eighths_ = 8;
  bool paused_ = false;
  bool bare_ = false;  ///< With no HUD.
  std::size_t view_ = 0;
  Orbit orbit_{.centre = {}, .distance = 4, .pitch = 0.7F};
};

}  // namespace marbles::client
