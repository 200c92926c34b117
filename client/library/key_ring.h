#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "proto/player_key.h"

namespace marbles::client {

/// A player's key, if it is the one in `home` or one that an import has replaced there.
std::optional<proto::PlayerKey> find_key(const std::filesystem::path& home, const std::string& player);

}  // namespace marbles::client
