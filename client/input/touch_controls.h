#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "client/input/action_latch.h"
#include "client/input/stick.h"
#include "client/platform/event.h"

namespace marbles::client {

/// In the overlay's units from the top left, as all the lengths here are.
struct Point {
  float x = 0;
  float y = 0;
};

struct TouchTuning {
  float travel = 44;         ///< How far a thumb slides sideways to steer fully.
  float dead_zone = 0.1F;    ///< As a share of that.
  float coasting_pull = 36;  ///< How far it is pulled back to stop rolling. A thumb that steers sinks less.
  float braking_pull = 60;
  float button_reach = 14;  ///< How far outside a button a touch still counts.
};

inline constexpr TouchTuning touch_tuning;

struct TouchButton {
  Action action;
  Point centre;
  float radius = 0;
};

/// Boost, jump and brake, under the right thumb in a picture with that bottom right corner.
std::array<TouchButton, 3> touch_buttons(Point picture);

/// Where the stick is shown while no thumb holds it.
Point resting_stick(Point picture);

/// Driving with fingers. Any finger rolls the marble. One that lands on a button holds it, and can slide to
/// the others. One that lands anywhere else is a stick: sideways steers, and pulling back coasts, then
/// brakes.
class TouchControls {
 public:
  struct Finger {
    Point origin;  ///< Where it landed. That trails a thumb which overshoots, so that turning back acts at
                   ///< once.
    Point place;
    std::optional<Action> first_button = {};  ///< Empty for a stick.
    std::optional<Action> button = {};
    Stick steering = {};

    /// A thumb that slides from boost to jump holds both, since a long gap needs both.
    [[nodiscard]] bool holds(Action action) const {
      return button == action ||
             (action == Action::boost && first_button == action && button == Action::jump);
    }
  };

  /// For a finger that has come down to drive. Those that work a menu are never given.
  void land(const Event& event, Point picture);
  /// Follows the fingers that have landed until they lift.
  void handle(const Event& event);
  void let_go() { *this = {}; }

  Input next_input();

  [[nodiscard]] bool follows(std::int32_t finger) const { return fingers_.contains(finger); }
  [[nodiscard]] bool holds(Action action) const;
  [[nodiscard]] std::vector<Finger> sticks() const;

 private:
  void move(Finger& finger, ScreenPoint point) const;
  void latch_buttons();

  Point picture_;
  std::map<std::int32_t, Finger> fingers_;
  ActionLatch latch_;
  std::array<bool, action_count> is_latched_{};
};

}  // namespace marbles::client
