#pragma once

#include "client/app/app.h"
#include "client/hud/inspector.h"
#include "client/session/lapped_loop.h"
#include "client/session/tick_clock.h"

namespace marbles::client {

class LoopScreen : public Screen {
 public:
  LoopScreen(App& app, const std::string& seed, LappedLoop::View view = {})
      : app_(&app), lapped_(seed, view) {}

  void handle(const Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override;

 private:
  App* app_;
  LappedLoop lapped_;
  TickClock tick_clock_;
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
