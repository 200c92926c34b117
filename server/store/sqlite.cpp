#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "proto/database.h"
#include "server/store/connection.h"
#include "server/store/open_file.h"
#include "server/store/schema.h"

namespace marbles::server {
namespace {

constexpr Dialect sqlite_dialect{
    "INTEGER", "TEXT", "BLOB", "STRICT", "STRICT, WITHOUT ROWID", "lower(hex(randomblob(16)))"};

SQLite::Database open_store(const std::filesystem::path& file, Opening opening) {
  constexpr std::int32_t application_id = 0x4D524253;  // "MRBS"
  const std::vector<std::string> texts = migrations_in(sqlite_dialect);
  std::vector<const char*> steps(texts.size());
  std::ranges::transform(texts, steps.begin(), &std::string::c_str);
  const proto::Schema schema{application_id, steps};
  if (opening != Opening::existing) return proto::open_database(file, schema);
  SQLite::Database database = proto::open_database_as_it_is(file, schema);
  require_up_to_date(file.string(), proto::checked_version(database, schema), steps.size());
  return database;
}

void bind_value(SQLite::Statement& statement, int index, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    statement.bind(index, *number);
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    statement.bindNoCopy(index, *text);
  } else if (const auto* blob = std::get_if<Blob>(&value)) {
    statement.bindNoCopy(index, blob->bytes.data(), static_cast<int>(blob->bytes.size()));
  } else {
    statement.bind(index);
  }
}

Value column_value(const SQLite::Column& column) {
  if (column.isInteger()) return column.getInt64();
  if (column.isText()) return column.getString();
  if (column.isBlob()) return Blob{column.getString()};
  return {};
}

class SqliteConnection final : public Connection {
 public:
  SqliteConnection(const std::filesystem::path& file, Opening opening)
      : database_(open_store(file, opening)) {
    if (opening == Opening::serve) database_.exec("PRAGMA journal_mode = WAL");
    // A backup makes the log grow, and without this it would never shrink again.
    database_.exec("PRAGMA journal_size_limit = 67108864");
    if (database_.execAndGet("PRAGMA journal_mode").getString() == "wal")
      turns_.emplace(file.string() + "-lock", O_CREAT);
  }

  void begin(Access access) override {
    if (access == Access::write) take_turn();
    execute(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
  }

  void commit() override {
    execute("COMMIT");
    end_turn();
  }

  void roll_back() noexcept override {
    // After some failures, a full disk among them, SQLite has rolled back by itself.
    database_.tryExec("ROLLBACK");
    end_turn();
  }

  void for_each(const std::string& sql, const Row& parameters,
                const std::function<void(Row&)>& visit) override {
    try {
      const std::unique_ptr<SQLite::Statement, void (*)(SQLite::Statement*)> statement(
          &prepared(sql), [](SQLite::Statement* used) { used->tryReset(); });
      for (int index = 0; index < statement->getBindParameterCount(); ++index)
        bind_value(*statement, index + 1, parameters.at(static_cast<std::size_t>(index)));
      while (statement->executeStep()) {
        Row row;
        row.reserve(static_cast<std::size_t>(statement->getColumnCount()));
        for (int index = 0; index < statement->getColumnCount(); ++index)
          row.push_back(column_value(statement->getColumn(index)));
        visit(row);
      }
    } catch (const SQLite::Exception& error) {
      throw StoreError(error.what());
    }
  }

 private:
  SQLite::Statement& prepared(const std::string& sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second;
    // SQLite would number $2 and $1 in the order of their appearance.
    std::string numbered = sql;
    std::ranges::replace(numbered, '$', '?');
    return statements_.try_emplace(sql, database_, numbered).first->second;
  }

  /// SQLite's own lock ends before the checkpoint that follows a commit, and up to 3.51.2 a write beside a
  /// checkpoint can corrupt the file. So the server and an operator's command also take turns at this one.
  void take_turn() {
    while (turns_ && flock(turns_->descriptor(), LOCK_EX) != 0) {
      if (errno != EINTR) throw StoreError("cannot lock the database for writing");
    }
    has_turn_ = true;
  }

  void end_turn() noexcept {
    if (std::exchange(has_turn_, false) && turns_) flock(turns_->descriptor(), LOCK_UN);
  }

  SQLite::Database database_;
  std::unordered_map<std::string, SQLite::Statement> statements_;
  std::optional<OpenFile> turns_;
  bool has_turn_ = false;
};

}  // namespace

std::unique_ptr<Connection> connect_sqlite(const std::string& file, Opening opening) {
  try {
    if (opening == Opening::existing && !std::filesystem::exists(file))
      throw StoreError("there is no database at " + file);
    // As a path, a name like ":memory:" cannot be taken for a database that is never written.
    return std::make_unique<SqliteConnection>(std::filesystem::absolute(file), opening);
  } catch (const std::runtime_error& error) {
    throw StoreError(error.what());
  }
}

}  // namespace marbles::server
