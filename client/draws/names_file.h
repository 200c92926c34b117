#pragma once

#include <filesystem>
#include <string>

#include "client/draws/name_list.h"

namespace marbles::client {

/// The names in a file, which is a table if it ends in .csv or .tsv. Throws `std::invalid_argument` if iconv
/// knows no such encoding. Any other message names the file, the cause and the option that would help.
NameList read_names(const std::filesystem::path& file, ListForm form, const std::string& encoding);

}  // namespace marbles::client
