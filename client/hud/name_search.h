#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/platform/event.h"
#include "client/scene/overlay.h"
#include "client/session/watched_race.h"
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

  void add_to(Overlay& overlay, const WatchedRace& watched) const;

 private:
  void search();

  std::vector<std::string> folded_;  ///< By grid place.
  TextField typed_;
  std::vector<std::uint32_t> matches_;
  std::size_t marked_ = 0;
};

}  // namespace marbles::client
