#pragma once

#include <cstdint>
#include <string>

#include "server/store/connection.h"

// What an operator can do about runs, players and seeds.

namespace marbles::server {

/// These two delete runs, and remember their ids so that they cannot come back. Each gives how many.
std::int64_t remove_run(Connection& store, const std::string& id);
std::int64_t remove_player(Connection& store, const std::string& player);

/// A banned player's runs stay in the store and leave the boards. False if it was so already.
bool set_banned(Connection& store, const std::string& player, bool banned);

/// A hidden seed is in no list, but its board is still there for whoever asks. False if it was so already.
bool set_hidden(Connection& store, const std::string& seed, bool hidden);

bool is_removed(Connection& store, const std::string& id);
bool is_banned(Connection& store, const std::string& player);

}  // namespace marbles::server
