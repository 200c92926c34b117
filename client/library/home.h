#pragma once

#include <filesystem>

namespace marbles::client {

/// The player's data folder, created if need be: `MARBLES_HOME`, or the platform's usual place.
std::filesystem::path open_home();

}  // namespace marbles::client
