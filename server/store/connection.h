#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

// The little that the store asks of a database. Everything above this is one SQL for both of them.

namespace marbles::server {

/// The database could not do it: it is full, locked, broken or out of reach.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Blob {
  std::string bytes;
};

/// The first is NULL.
using Value = std::variant<std::monostate, std::int64_t, std::string, Blob>;
using Row = std::vector<Value>;

inline std::int64_t number_of(const Value& value) { return std::get<std::int64_t>(value); }
inline const std::string& text_of(const Value& value) { return std::get<std::string>(value); }

enum class Access : std::uint8_t {
  read,   ///< One snapshot, and no waiting for writers.
  write,  ///< After every other writer, in whatever process, so what it reads stays true.
};

/// For one thread at a time. Statements name their parameters $1, $2 and so on, and need not use them all.
class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  Connection(Connection&&) = delete;
  Connection& operator=(Connection&&) = delete;
  virtual ~Connection() = default;

  virtual void begin(Access access) = 0;
  /// Returns once the changes are on disk.
  virtual void commit() = 0;
  virtual void roll_back() noexcept = 0;

  /// Rows are handed on as they come, so a table of any size can pass. `visit` must not use this connection.
  virtual void for_each(const std::string& sql, const Row& parameters,
                        const std::function<void(Row&)>& visit) = 0;

  std::vector<Row> all(const std::string& sql, const Row& parameters = {}) {
    std::vector<Row> rows;
    for_each(sql, parameters, [&](Row& row) { rows.push_back(std::move(row)); });
    return rows;
  }

  std::optional<Row> first(const std::string& sql, const Row& parameters = {}) {
    std::vector<Row> rows = all(sql, parameters);
    return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
  }

  /// For a statement that gives one number.
  std::int64_t number(const std::string& sql, const Row& parameters = {}) {
    return number_of(all(sql, parameters).at(0).at(0));
  }

  void execute(const std::string& sql, const Row& parameters = {}) { all(sql, parameters); }
};

enum class Opening : std::uint8_t {
  serve,     ///< Creates the store if there is none, and sets it up for readers beside a writer.
  fill,      ///< Creates it, for one writer alone.
  existing,  ///< Never creates or migrates: a mistyped address or an older store is an error.
};

// Both bring the schema up to date, unless `existing`, and refuse that of a newer release untouched.
std::unique_ptr<Connection> connect_sqlite(const std::string& file, Opening opening);
std::unique_ptr<Connection> connect_postgres(const std::string& url, Opening opening);

}  // namespace marbles::server
