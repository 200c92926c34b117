#pragma once

#include <filesystem>
#include <string>

#include "proto/player_key.h"

namespace marbles::client {

/// The player's data folder, created if need be: `MARBLES_HOME`, or the platform's usual place.
std::filesystem::path open_home();

/// The key in `home`, made on first use. A damaged one is reported and never replaced.
proto::PlayerKey load_key(const std::filesystem::path& home);

/// The name of a player who has not given one.
std::string default_name(const proto::PlayerKey& key);

}  // namespace marbles::client
