#pragma once

#include <optional>

#include "client/app/app.h"
#include "client/render/quality_governor.h"
#include "client/render/renderer.h"

namespace marbles::client {

/// Draws the game, at the quality that the player has chosen and the computer can keep up. A host makes one
/// for its OpenGL context, and calls it after each frame.
class Presenter {
 public:
  explicit Presenter(App& app) : app_(&app) {}

  void draw(std::chrono::nanoseconds elapsed);

 private:
  Renderer& renderer_for(std::chrono::nanoseconds elapsed);

  App* app_;
  const Screen* screen_ = nullptr;  ///< The last that was drawn, which may be gone.
  std::chrono::nanoseconds screen_age_{0};
  std::string chosen_quality_;
  QualityGovernor governor_{qualities.front()};
  std::optional<Renderer> renderer_;
};

}  // namespace marbles::client
