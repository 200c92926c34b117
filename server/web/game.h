#pragma once

#include <filesystem>

#include "server/api/call.h"

// The browser game, which is served at /play/.

namespace marbles::server {

/// Throws if the folder holds no game.
StaticFiles read_game(const std::filesystem::path& folder);

/// The file that a request asks for, if it is one of the game's and the same for everyone; otherwise null.
Reply find_game_file(const Site& site, const Request& request);

/// The absolute address of the game's picture for link previews. Empty without a game or an origin.
std::string preview_address(const Site& site, const std::string& origin);

/// Answers what `find_game_file` does not: the game's page, or why there is nothing.
Answer get_game(const Call& call);

}  // namespace marbles::server
