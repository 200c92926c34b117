#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/screens/inspector.h"
#include "client/screens/ticker.h"
#include "common/loop/lapper.h"

namespace marbles::client {

/// A seed's closed track, with a marble lapping it.
class LoopScreen : public Screen {
 public:
  enum class View : std::uint8_t { orbit, follow, ground };

  LoopScreen(std::string seed, View view);

  void handle(const SDL_Event& event, const Display& display) override;
  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;
  Overlay overlay(const Display& display) override;
  [[nodiscard]] std::string title() const override;

  void tick();

  [[nodiscard]] const Loop& loop() const { return loop_; }
  [[nodiscard]] const Lapper& lapper() const { return lapper_; }

  /// The overlay without its hints.
  [[nodiscard]] Overlay caption(const Display& display) const;

 private:
  struct Moment {
    Camera camera;
    ShownMarble marble;
  };

  [[nodiscard]] Camera camera() const;
  [[nodiscard]] Vec3 nearest_stand() const;
  void show(View view);

  std::string seed_;
  Loop loop_;
  Palette palette_;
  Lapper lapper_;
  View view_;
  Orbit orbit_;
  bool orbit_drifts_ = true;  ///< Until the viewer takes hold of it.
  std::vector<Vec3> stands_;  ///< Where the ground camera may be.
  Vec3 stand_;
  Vec3 trailing_;  ///< The follow camera's eye.
  Ticker ticker_;
  std::int64_t ticks_ = 0;
  Moment before_;
  Moment latest_;
  std::optional<Inspector> inspector_;
};

}  // namespace marbles::client
