#include "proto/sqlite/database.h"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <stdexcept>

namespace marbles::proto {
namespace {

constexpr int lock_wait_ms = 5000;

void migrate(SQLite::Database& database, const Schema& schema) {
  write_atomically(database, [&] {
    // Read again under the lock: another process may have got here first.
    for (const char* migration : schema.migrations.subspan(checked_version(database, schema)))
      database.exec(migration);
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", schema.application_id,
                              schema.migrations.size()));
  });
}

SQLite::Database open_checked(const std::filesystem::path& file, const Schema& schema, bool may_change) {
  const auto explained = [&](const std::exception& error) {
    return fmt::format("cannot open the database {}: {}", file.string(), error.what());
  };
  try {
    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | (may_change ? SQLite::OPEN_CREATE : 0),
                              lock_wait_ms);
    database.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    const std::size_t version = checked_version(database, schema);
    if (may_change && version < schema.migrations.size()) migrate(database, schema);
    return database;
  } catch (const SQLite::Exception& error) {
    // Its code tells a full disk from other causes.
    throw SQLite::Exception(explained(error), error.getErrorCode());
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(explained(error));
  }
}

}  // namespace

SQLite::Database open_database(const std::filesystem::path& file, const Schema& schema) {
  return open_checked(file, schema, /*may_change=*/true);
}

SQLite::Database open_database_as_it_is(const std::filesystem::path& file, const Schema& schema) {
  return open_checked(file, schema, /*may_change=*/false);
}

std::size_t checked_version(SQLite::Database& database, const Schema& schema) {
  SQLite::Statement row(database, R"(
      SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
      FROM pragma_application_id, pragma_user_version)");
  row.executeStep();
  const std::size_t version = row.getColumn(1).getUInt();
  if (row.getColumn(0).getInt() != schema.application_id && row.getColumn(2).getInt() > 0) {
    throw std::runtime_error("it belongs to another program");
  }
  if (version > schema.migrations.size()) {
    throw std::runtime_error(fmt::format("a newer release wrote it (schema {}; this release reads up to {})",
                                         version, schema.migrations.size()));
  }
  return version;
}

void write_atomically(SQLite::Database& database, const std::function<void()>& work) {
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  work();
  transaction.commit();
}

}  // namespace marbles::proto
