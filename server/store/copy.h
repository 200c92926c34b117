#pragma once

#include <cstdint>
#include <filesystem>

#include "server/store/database.h"

// Both take one snapshot of a store that may be serving, and give the number of runs in it. The result has
// the source's schema, so the release that wrote the one can use the other.

namespace marbles::server {

/// All or nothing, the server's id included. `to` must have the version of `from`, and never have been
/// written to.
std::int64_t copy_store(Database& from, Database& to);

/// Writes a SQLite store, whichever kind `from` is. `file` must not exist, and appears only when it is whole.
std::int64_t back_up(Database& from, const std::filesystem::path& file);

}  // namespace marbles::server
