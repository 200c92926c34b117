#pragma once

#include <cstdint>
#include <string>

#include "client/draws/name_list.h"
#include "client/draws/people.h"
#include "common/watch/race_editions.h"

namespace marbles::client {

/// What a draw is to decide. The values are stored.
enum class DrawKind : std::uint8_t { first_wins = 0, last_wins = 1, order = 2, teams = 3 };

struct DrawOptions {
  DrawKind kind = DrawKind::first_wins;
  std::size_t winners = 1;
  std::size_t teams = 2;
  std::int32_t seconds = usual_draw_seconds;
  bool skips_winners = false;  ///< Those of the series so far.
  bool is_on_loop = false;     ///< Then `laps` gives its length, and not `seconds`.
  std::int32_t laps = 2;

  [[nodiscard]] bool has_winners() const {
    return kind == DrawKind::first_wins || kind == DrawKind::last_wins;
  }
  [[nodiscard]] bool leaves_out_winners() const { return skips_winners && has_winners(); }

  friend bool operator==(const DrawOptions&, const DrawOptions&) = default;
};

/// A list as its owner has left it on the Draw screen.
struct SavedList {
  std::string title = {};  ///< Empty for the one list that has been given none.
  std::string text = {};   ///< As it was typed, pasted or dropped.
  ListForm form{.has_multipliers = true};
  PersonNames absent = {};
  DrawOptions options = {};

  friend bool operator==(const SavedList&, const SavedList&) = default;
};

}  // namespace marbles::client
