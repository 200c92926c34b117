#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/game/menu_screen.h"

namespace marbles::client {

/// Asks whether bests from before a server was chosen may go there, seed by seed. Going back decides nothing,
/// and the next start asks again.
class EarlierBestsScreen : public MenuScreen {
 public:
  EarlierBestsScreen(Game& game, const Place& place)
      : MenuScreen(game, place, "send earlier bests?"), seeds_(game.keeper.undecided_seeds()) {}

 private:
  void compose(Form& form) override;
  void add_seeds(Form& form);
  void answer();

  std::vector<std::string> seeds_;
  std::set<std::string> kept_private_;
  std::size_t page_ = 0;
};

}  // namespace marbles::client
