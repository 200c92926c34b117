#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "proto/run_file/player_key.h"

namespace marbles::client {

/// The key in `home`, made on first use. A damaged one is reported and never replaced.
proto::PlayerKey load_key(const std::filesystem::path& home);

proto::PlayerKey read_key(const std::filesystem::path& file);

/// For its owner alone. Throws rather than replace a file that holds anything else.
void export_key(const proto::PlayerKey& key, const std::filesystem::path& file);

/// Makes `key` the one in `home`. Returns the file in which the one that was there is now kept.
std::optional<std::filesystem::path> import_key(const std::filesystem::path& home,
                                                const proto::PlayerKey& key);

/// The name of a player who has not given one.
std::string default_name(const proto::PlayerKey& key);

/// A player's key, if it is the one in `home` or one that an import has replaced there.
std::optional<proto::PlayerKey> find_key(const std::filesystem::path& home, const std::string& player);

}  // namespace marbles::client
