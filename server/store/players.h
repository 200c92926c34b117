#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/store/connection.h"

// A player is only a key, so all that is known of one comes from their runs.

namespace marbles::server {

enum class PlayerSet : std::uint8_t {
  ranked,  ///< Those who are on a board.
  known,   ///< Also those who are banned.
};

/// Whether text is hex digits, from as many as the short id that boards show up to a whole id.
bool is_player_id_start(std::string_view text);

/// The ids that begin with these hex digits, in order, and at most ten.
std::vector<std::string> players_starting_with(Connection& store, const std::string& digits, PlayerSet among);

/// The name on the run that was stored last. Empty if the player has none.
std::string newest_name_of(Connection& store, const std::string& player);

}  // namespace marbles::server
