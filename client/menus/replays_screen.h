#pragma once

#include "client/game/menu_screen.h"

namespace marbles::client {

/// The runs in the library, newest first, each with how it stands with the server.
class ReplaysScreen : public MenuScreen {
 public:
  ReplaysScreen(Game& game, const Place& place) : MenuScreen(game, place, "replays") { focus_on(first_row); }

 private:
  /// The other stops come first, so that their numbers do not depend on the list.
  static constexpr std::size_t first_row = 4;

  void compose(Form& form) override;
  void read_runs() override;
  void add_run(Form& form, const KeptRun& run, float top);

  bool only_here_ = false;
  std::int64_t page_ = 0;
  std::vector<KeptRun> runs_;  ///< The page, and the first of the next.
};

}  // namespace marbles::client
