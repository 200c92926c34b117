#pragma once

#include <ctime>
#include <filesystem>
#include <string_view>

namespace marbles::client {

/// Adds a PNG to the folder "pictures", and never replaces one. It is named for the time and for the plain
/// letters and digits of `title`, so that no seed can make a name that a file system or a shell trips over.
std::filesystem::path add_to_album(const std::filesystem::path& home, std::string_view title,
                                   std::time_t time, std::string_view png);

}  // namespace marbles::client
