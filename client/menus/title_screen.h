#pragma once

#include "client/game/menu_screen.h"

namespace marbles::client {

class TitleScreen : public MenuScreen {
 public:
  TitleScreen(Game& game, const Place& place) : MenuScreen(game, place, "") {}

  void advance(std::chrono::nanoseconds frame) override;
  [[nodiscard]] Scene scene() const override;

 private:
  void compose(Form& form) override;
  bool intercept(const SDL_Event& event) override;
  void go_back() override;
  void add_logotype(Form& form) const;
  void add_seed(Form& form);
  void show_seed(const std::string& seed);

  std::size_t quit_stop_ = 0;
};

}  // namespace marbles::client
