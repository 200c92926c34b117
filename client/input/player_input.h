#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

#include "client/input/bindings.h"
#include "client/platform/event.h"
#include "client/platform/host.h"

namespace marbles::client {

/// One axis of a stick, or a trigger. Held still it gives one value however it trembles, which keeps a log
/// short.
class Stick {
 public:
  void move(std::int16_t raw) {
    constexpr float trembling = 0.045F;  // From one extreme to the other.
    const float share = static_cast<float>(raw) / 32767;
    if (raw == 0 || std::abs(share - position_) > trembling) position_ = share;
  }

  /// From −1 to 1, in steps. `dead_zone` is a share of the travel.
  [[nodiscard]] float value(float dead_zone) const {
    constexpr float steps = 12;
    constexpr float full_travel = 0.92F;  // Worn sticks fall short of their ends.
    const float share = std::clamp((std::abs(position_) - dead_zone) / (full_travel - dead_zone), 0.F, 1.F);
    return std::copysign(std::round(share * steps) / steps, position_);
  }

 private:
  float position_ = 0;
};

/// What the player is holding, on the keyboard and on any number of pads. It must see every event, also while
/// a menu is open, or a key would stick.
class PlayerInput {
 public:
  /// The settings must outlive it, and may change.
  PlayerInput(const Settings& settings, Host& host) : settings_(&settings), host_(&host) {}

  void handle(const Event& event);

  /// The action that an event starts.
  [[nodiscard]] std::optional<Action> action_in(const Event& event) const;

  /// For when a menu closes, so that the press that closed it neither jumps nor gives up.
  void leave_menu();

  Input next_input();

  /// What the key at a position says on the player's keyboard.
  [[nodiscard]] std::string cap_of(Key key) const;
  /// Of an action's first key, or of its control on a pad.
  [[nodiscard]] std::string cap_of(Action action, bool pad) const;

 private:
  /// A pad or `keyboard`, and one of its buttons or keys.
  using Switch = std::pair<std::int32_t, std::int32_t>;
  static constexpr std::int32_t keyboard = -1;

  template <typename Predicate>
  void release_if(Predicate predicate);
  void press(Switch pressed, std::optional<Action> action);

  const Settings* settings_;
  Host* host_;
  ActionLatch latch_;
  std::map<Switch, Action> held_;
  std::map<std::int32_t, std::array<Stick, static_cast<std::size_t>(PadAxis::right_trigger) + 1>> sticks_;
};

}  // namespace marbles::client
