#pragma once

#include <SDL_events.h>

#include <map>

#include "client/input/bindings.h"
#include "client/input/stick.h"

namespace marbles::client {

/// What the player is holding, on the keyboard and on any number of pads. It must see every event, also while
/// a menu is open, or a key would stick.
class Hands {
 public:
  /// They must outlive it, and may change.
  explicit Hands(const Settings& settings) : settings_(&settings) {}

  void handle(const SDL_Event& event);

  /// The action that an event starts.
  [[nodiscard]] std::optional<Action> action_in(const SDL_Event& event) const;

  /// For when a menu closes, so that the press that closed it neither jumps nor gives up.
  void leave_menu();

  Input next_input();

 private:
  /// A pad's instance id or `keyboard`, and one of its buttons or keys.
  using Switch = std::pair<SDL_JoystickID, std::int32_t>;
  static constexpr SDL_JoystickID keyboard = -1;

  template <typename Predicate>
  void release_if(Predicate predicate);
  void press(Switch pressed, std::optional<Action> action);

  const Settings* settings_;
  ActionLatch latch_;
  std::map<Switch, Action> held_;
  std::map<SDL_JoystickID, std::array<Stick, SDL_CONTROLLER_AXIS_MAX>> sticks_;
};

}  // namespace marbles::client
