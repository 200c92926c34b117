#pragma once

#include "client/game/menu_screen.h"

namespace marbles::client {

/// Each change takes effect, and is saved, at once.
class SettingsScreen : public MenuScreen {
 public:
  SettingsScreen(Game& game, const Place& place) : MenuScreen(game, place, "settings") {}

  [[nodiscard]] bool is_typing() const override { return listening_.has_value(); }

 private:
  void compose(Form& form) override;
  bool intercept(const SDL_Event& event) override;
  void add_player(Form& form);
  void add_picture(Form& form);
  void add_sound(Form& form);
  void add_controls(Form& form);

  std::size_t tab_ = 0;
  std::optional<std::pair<Action, std::size_t>> listening_;  ///< For the key of an action's slot.
};

}  // namespace marbles::client
