#pragma once

#include "client/game/menu_screen.h"

namespace marbles::client {

/// The server's board for a seed and a car: its top, and the entries around the player.
class BoardsScreen : public MenuScreen {
 public:
  BoardsScreen(Game& game, const Place& place) : MenuScreen(game, place, "boards") {}

  void advance(std::chrono::nanoseconds frame) override;

  [[nodiscard]] std::string title() const override;

  struct Page {
    std::vector<boost::json::value> entries;
    std::int64_t total = 0;
    std::int64_t next_offset = 0;
    std::string failure;
  };

 private:
  void compose(Form& form) override;
  void read_runs() override;
  void fetch();
  void add_filters(Form& form);
  void add_entry(Form& form, const boost::json::value& entry, float top);
  void add_remarks(Form& form);

  std::optional<std::string> server_;  ///< That was last asked.
  bool bots_ = false;
  std::vector<std::int64_t> offsets_{0};  ///< Of the pages turned so far.
  std::optional<Page> page_;
  Errand<Page> coming_;
  std::optional<KeptRun> best_;
  std::vector<std::string> marked_;  ///< Runs to race together.
};

}  // namespace marbles::client
