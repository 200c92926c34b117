#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "common/watch/draw.h"

namespace marbles::client {

/// One name a line, trimmed and in NFC. Blank lines are skipped and duplicates kept. Throws with the line and
/// the cause if any is unusable, or if there are none or too many.
std::vector<Entrant> parse_names(std::string_view text);

/// The same, naming the file in any message.
std::vector<Entrant> read_names(const std::filesystem::path& file);

}  // namespace marbles::client
