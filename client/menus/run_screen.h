#pragma once

#include <optional>
#include <string>

#include "client/game/menu_screen.h"

namespace marbles::client {

/// One run of the library, which can be sent, withdrawn from the server or deleted. It asks before the last
/// two, since neither can be undone.
class RunScreen : public MenuScreen {
 public:
  RunScreen(Game& game, const Place& place, KeptRun run)
      : MenuScreen(game, place, "run"), run_(std::move(run)) {}

 private:
  struct Confirmation {
    std::string question;
    std::string remark;
    std::string answer;
    Press press;
  };

  void compose(Form& form) override;
  void read_runs() override;
  void go_back() override;
  void add_actions(Form& form);
  void confirm(Confirmation confirmation);
  void ask_to_withdraw();
  void ask_to_delete();

  KeptRun run_;
  std::optional<Confirmation> confirmation_;
};

}  // namespace marbles::client
