#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/event.h"
#include "client/session/watched_race.h"
#include "client/ui/form.h"
#include "client/ui/text_field.h"

namespace marbles::client {

/// A box for finding a racer by any part of its name, whatever the case or the accents.
class NameSearch {
 public:
  explicit NameSearch(const RacePlan& plan);

  /// Takes typing, and the arrows up and down.
  void handle(const Event& event, Host& host);

  /// The grid place of the marked match.
  [[nodiscard]] std::optional<std::uint32_t> choice() const;

  /// Ends the search, with the grid place of the racer that was picked, if any.
  using Ending = std::function<void(std::optional<std::uint32_t>)>;

  /// Its field is the form's first stop. The host may be the one to draw what is typed.
  void add_to(Form& form, const WatchedRace& watched, bool host_edits_text, const Ending& end) const;

 private:
  void search();
  void add_field(Form& form, const Rect& area, bool host_edits_text) const;

  std::vector<std::string> folded_;  ///< By grid place.
  TextField typed_;
  std::vector<std::uint32_t> matches_;
  std::size_t marked_ = 0;
};

}  // namespace marbles::client
