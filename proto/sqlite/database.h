#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>

// What the player's library and the server's store have in common.

namespace marbles::proto {

struct Schema {
  std::int32_t application_id = 0;          ///< Tells our kinds of database from each other and from others.
  std::span<const char* const> migrations;  ///< SQL. Number n takes the database from version n − 1 to n.
};

/// Opens or creates a database whose commits survive power loss, and brings it up to date. A file from a
/// newer release or from another program is left untouched, with an exception that says so.
SQLite::Database open_database(const std::filesystem::path& file, const Schema& schema);

/// The same, but it neither creates nor migrates, so the database may be empty or out of date.
SQLite::Database open_database_as_it_is(const std::filesystem::path& file, const Schema& schema);

/// The number of migrations applied so far. Throws for a newer release's database or another program's.
std::size_t checked_version(SQLite::Database& database, const Schema& schema);

/// Runs `work` as one transaction that holds the write lock from its start, so what it reads stays true.
void write_atomically(SQLite::Database& database, const std::function<void()>& work);

}  // namespace marbles::proto
