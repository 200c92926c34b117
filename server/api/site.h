#pragma once

#include <string>

#include "server/http/static_files.h"

namespace marbles::server {

/// What the operator has given this server to show. It never changes while the server runs.
struct Site {
  std::string title = {};  ///< The server's name, or empty.
  StaticFiles game = {};   ///< The browser game, or empty.

  [[nodiscard]] bool has_game() const { return !game.empty(); }
};

}  // namespace marbles::server
