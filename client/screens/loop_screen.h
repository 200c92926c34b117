#pragma once

#include "client/hud/inspector.h"
#include "client/hud/name_tags.h"
#include "client/screens/viewer_screen.h"
#include "client/session/lapped_loop.h"

namespace marbles::client {

/// Shows a seed's loop with a few marbles lapping it, and leads on to driving or racing it.
class LoopScreen : public ViewerScreen {
 public:
  LoopScreen(App& app, const std::string& seed, LappedLoop::View view = {});

  [[nodiscard]] Scene scene() const override;
  [[nodiscard]] std::string title() const override;
  Sound take_sound() override { return tick_clock.take_sound(lapped_); }

 private:
  void play(std::chrono::nanoseconds frame) override;
  bool command(const Event& event) override;
  void follow(const Gesture& gesture) override;
  void add_viewer_hud(Overlay& overlay, HudRoom room) override;
  BarContent bar_content() override;
  [[nodiscard]] bool has_dialog() const override { return inspector_.has_value(); }
  void add_dialog(Form& form) override;

  void next_camera();
  void inspect();
  void go_round(Mode mode, std::size_t racers);

  LappedLoop lapped_;
  NameTags tags_;
  std::int32_t laps_ = usual_laps;  ///< Of a drive or a race that is started from here.
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
