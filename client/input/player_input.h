#pragma once

#include <cstdint>
#include <map>

#include "client/input/bindings.h"
#include "client/input/stick.h"
#include "client/input/touch_controls.h"
#include "client/platform/event.h"
#include "client/platform/host.h"

namespace marbles::client {

/// What the player is holding, on the keyboard, on any number of pads and on a touch screen. It must see
/// every event, also while a menu is open, or a key would stick.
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

  /// The screen that is driven says which fingers have come down on it.
  TouchControls& touch() { return touch_; }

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
  TouchControls touch_;
  std::map<Switch, Action> held_;
  std::map<std::int32_t, std::array<Stick, static_cast<std::size_t>(PadAxis::right_trigger) + 1>> sticks_;
};

}  // namespace marbles::client
