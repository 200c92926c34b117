#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/play/rivals.h"

namespace marbles::client {

/// What there is to say about an attempt that has ended.
struct RunReport {
  struct Line {
    std::string text = {};
    Ink ink = ink::quiet;
  };

  Line heading;
  std::string figure;  ///< The time or the distance.
  Line verdict = {};   ///< Against the player's best.
  std::string particulars = {};
  bool beats_best = false;

  Medals medals = {};
  std::size_t medals_held = 0;                ///< With any that this attempt has won.
  std::optional<std::size_t> medal_won = {};  ///< The best that this attempt is good for.
  bool is_medal_new = false;
  Line next_medal = {};

  /// The time lost to the ghost on the way to each checkpoint, from the one at which the attempt began.
  std::vector<std::int32_t> losses_ms = {};
  /// The checkpoint, counted from the goal's start, after which the most time was lost, if any was.
  std::optional<std::size_t> worst_section = {};
  std::string where_time_went = {};

  [[nodiscard]] bool celebrates() const { return is_medal_new || beats_best; }
};

RunReport report_on(const Attempt& attempt, const Rivals& rivals);

}  // namespace marbles::client
