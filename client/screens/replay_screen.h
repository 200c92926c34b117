#pragma once

#include "client/app/menu_screen.h"
#include "client/session/playback.h"
#include "client/session/tick_clock.h"

namespace marbles::client {

/// Watching a run, at any pace and from any tick.
class ReplayScreen : public MenuScreen {
 public:
  ReplayScreen(App& app, const Destination& destination, Playback playback)
      : MenuScreen(app, destination, "replay"), playback_(std::move(playback)) {}

  [[nodiscard]] Scene scene() const override;
  Sound take_sound() override { return tick_clock_.take_sound(playback_); }

  [[nodiscard]] const Playback& playback() const { return playback_; }

 private:
  void update(std::chrono::nanoseconds frame) override;
  void compose(Form& form) override;
  bool intercept(const Event& event) override;
  void add_timeline(Form& form, const Rect& area);
  void add_buttons(Form& form, float top);

  void toggle_pause();
  void step(std::int32_t ticks);
  void change_view(std::int32_t step);
  void export_file();
  void race();

  Playback playback_;
  TickClock tick_clock_;
  std::optional<std::int32_t> sought_;  ///< A drag may ask for many in one frame, and only the last matters.
  bool bare_ = false;                   ///< With no HUD.
  std::size_t view_ = 0;
  Orbit orbit_{.centre = {}, .distance = 4, .pitch = 0.7F};
};

}  // namespace marbles::client
