#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>
#include <vector>

#include "client/scene/overlay.h"
#include "client/ui/text_field.h"
#include "client/watch/broadcast.h"

namespace marbles::client {

/// A box for finding a racer by any part of its name, whatever the case or the accents.
class Finder {
 public:
  explicit Finder(const Event& event);

  /// Takes typing, and the arrows up and down.
  void handle(const SDL_Event& event);

  /// The grid place of the marked match.
  [[nodiscard]] std::optional<std::uint32_t> choice() const;

  void add_to(Overlay& overlay, const Broadcast& broadcast) const;

 private:
  void search();

  std::vector<std::string> folded_;  ///< By grid place.
  TextField typed_;
  std::vector<std::uint32_t> matches_;
  std::size_t marked_ = 0;
};

}  // namespace marbles::client
