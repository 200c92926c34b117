#pragma once

#include <filesystem>

#include "proto/sqlite/database.h"
#include "server/store/connection.h"

// The ways to open a store's SQLite file.

namespace marbles::server {

/// For reading and writing. On a full disk this fails, since even a reader needs files beside the store.
SQLite::Database open_sqlite_store(const std::filesystem::path& file, const Connecting& how);

/// Whether a disk that is full, or takes no writes for another reason, may be the cause.
bool is_disk_failure(const SQLite::Exception& error);

/// Needs no room, and does not migrate. It is good for one transaction, during which the file must not
/// change. A connection that this process opens to the file meanwhile could never write.
SQLite::Database open_sqlite_store_read_only(const std::filesystem::path& file, const Connecting& how);

/// The tables that a store of either kind has after so many migrations, in the order of `store_tables`.
std::vector<std::string> tables_of_version(std::size_t version);

}  // namespace marbles::server
