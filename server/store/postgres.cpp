#include <fmt/core.h>
#include <libpq-fe.h>

#include <array>
#include <unordered_map>

#include "server/store/connection.h"
#include "server/store/schema.h"

namespace marbles::server {
namespace {

constexpr Dialect postgres_dialect{
    "bigint", R"(text COLLATE "C")", "bytea", "", "", "replace(gen_random_uuid()::text, '-', '')"};

// From PostgreSQL's pg_type, which libpq's headers leave out.
constexpr Oid bytea_type = 17;
constexpr Oid bigint_type = 20;
constexpr Oid integer_type = 23;
constexpr Oid text_type = 25;
constexpr Oid numeric_type = 1700;

using PgResult = std::unique_ptr<PGresult, void (*)(PGresult*)>;

/// Parameters as the four arrays that libpq takes. They point into the row.
class PgParameters {
 public:
  explicit PgParameters(const Row& row) {
    digits_.reserve(row.size());
    for (const Value& value : row) {
      if (const auto* number = std::get_if<std::int64_t>(&value)) {
        add(bigint_type, &digits_.emplace_back(std::to_string(*number)));
      } else if (const auto* blob = std::get_if<Blob>(&value)) {
        add(bytea_type, &blob->bytes);
      } else {
        const auto* text = std::get_if<std::string>(&value);
        add(text != nullptr ? text_type : InvalidOid, text);
      }
    }
  }

  [[nodiscard]] PgResult prepare(PGconn* link, const std::string& name, const std::string& sql) const {
    return {PQprepare(link, name.c_str(), sql.c_str(), count(), types_.data()), PQclear};
  }

  [[nodiscard]] bool send(PGconn* link, const std::string& name) const {
    return PQsendQueryPrepared(link, name.c_str(), count(), values_.data(), sizes_.data(), are_binary_.data(),
                               0) == 1;
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(types_.size()); }

  void add(Oid type, const std::string* bytes) {
    types_.push_back(type);
    values_.push_back(bytes != nullptr ? bytes->c_str() : nullptr);
    sizes_.push_back(bytes != nullptr ? static_cast<int>(bytes->size()) : 0);
    are_binary_.push_back(type == bigint_type ? 0 : 1);
  }

  std::vector<std::string> digits_;
  std::vector<Oid> types_;
  std::vector<const char*> values_;
  std::vector<int> sizes_;
  std::vector<int> are_binary_;
};

Value field_value(const PGresult* result, int column) {
  if (PQgetisnull(result, 0, column) == 1) return {};
  const char* text = PQgetvalue(result, 0, column);
  const Oid type = PQftype(result, column);
  if (type == bigint_type || type == integer_type || type == numeric_type) return std::stoll(text);
  if (type != bytea_type) return text;
  std::size_t size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), PQfreemem);
  if (!bytes) throw std::bad_alloc();
  return Blob{{bytes.get(), bytes.get() + size}};
}

PGconn* dial(const std::string& url) {
  // libpq quotes a URL that it cannot read, password and all.
  PQconninfoOption* parsed = PQconninfoParse(url.c_str(), nullptr);
  if (parsed == nullptr) throw StoreError("the PostgreSQL URL is not valid");
  PQconninfoFree(parsed);
  // What comes before the URL is a default. The timeouts keep a lost host from holding a thread for minutes.
  constexpr std::array<const char*, 7> keys{"connect_timeout", "tcp_user_timeout",
                                            "keepalives_idle", "fallback_application_name",
                                            "dbname",          "client_encoding"};
  const std::array<const char*, 7> values{"5", "15000", "10", "marbles-server", url.c_str(), "UTF8"};
  return PQconnectdbParams(keys.data(), values.data(), 1);
}

class PostgresConnection final : public Connection {
 public:
  PostgresConnection(const std::string& url, Opening opening) : link_(dial(url), PQfinish) {
    if (PQstatus(link_.get()) != CONNECTION_OK) fail();
    PQsetNoticeProcessor(link_.get(), [](void*, const char*) {}, nullptr);
    // A replica that freezes in mid-write must not stop the others for good.
    run_script(R"(
        SET lock_timeout = '10s';
        SET idle_in_transaction_session_timeout = '60s';
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')");
    migrate(opening);
  }

  void begin(Access access) override {
    run_script(access == Access::read
                   ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                   : "BEGIN ISOLATION LEVEL READ COMMITTED;"
                     "SELECT pg_advisory_xact_lock(hashtext('marbles ' || current_schema))");
  }

  void commit() override { run_script("COMMIT"); }

  void roll_back() noexcept override { PQclear(PQexec(link_.get(), "ROLLBACK")); }

  void for_each(const std::string& sql, const Row& parameters,
                const std::function<void(Row&)>& visit) override {
    const PgParameters bound(parameters);
    if (!bound.send(link_.get(), prepared(sql, bound))) fail();
    PQsetSingleRowMode(link_.get());
    while (const PgResult result{PQgetResult(link_.get()), PQclear}) {
      check(result);
      if (PQntuples(result.get()) == 0) continue;
      Row row;
      for (int column = 0; column < PQnfields(result.get()); ++column)
        row.push_back(field_value(result.get(), column));
      visit(row);
    }
  }

 private:
  /// Gives the statement's name. Planning one of ours takes longer than running it.
  const std::string& prepared(const std::string& sql, const PgParameters& parameters) {
    if (const auto found = names_.find(sql); found != names_.end()) return found->second;
    std::string name = fmt::format("marbles{}", names_.size());
    check(parameters.prepare(link_.get(), name, sql));
    return names_.emplace(sql, std::move(name)).first->second;
  }

  void run_script(const std::string& sql) { check({PQexec(link_.get(), sql.c_str()), PQclear}); }

  void check(const PgResult& result) const {
    const ExecStatusType status = PQresultStatus(result.get());
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK && status != PGRES_SINGLE_TUPLE) fail();
  }

  [[noreturn]] void fail() const {
    const std::string message = PQerrorMessage(link_.get());
    throw StoreError("PostgreSQL: " + message.substr(0, message.find('\n')));
  }

  /// The number of migrations applied so far.
  std::size_t checked_version(std::size_t newest) {
    if (!first("SELECT 1 FROM pg_tables WHERE schemaname = current_schema AND tablename = 'marbles_schema'"))
      return 0;
    const auto version = static_cast<std::size_t>(number("SELECT max(version) FROM marbles_schema"));
    if (version <= newest) return version;
    throw StoreError(fmt::format(
        "a newer release wrote the database (schema {}; this release reads up to {})", version, newest));
  }

  void migrate(Opening opening) {
    const std::vector<std::string> steps = migrations_in(postgres_dialect);
    const std::size_t found = checked_version(steps.size());
    if (opening == Opening::existing) require_up_to_date("that database", found, steps.size());
    if (found == steps.size()) return;
    begin(Access::write);
    // Read again under the lock: another replica may have got here first.
    for (std::size_t done = checked_version(steps.size()); done < steps.size(); ++done) {
      run_script("CREATE TABLE IF NOT EXISTS marbles_schema (version bigint PRIMARY KEY);" + steps[done]);
      execute("INSERT INTO marbles_schema VALUES ($1)", {static_cast<std::int64_t>(done + 1)});
    }
    commit();
  }

  std::unique_ptr<PGconn, void (*)(PGconn*)> link_;
  std::unordered_map<std::string, std::string> names_;
};

}  // namespace

std::unique_ptr<Connection> connect_postgres(const std::string& url, Opening opening) {
  return std::make_unique<PostgresConnection>(url, opening);
}

}  // namespace marbles::server
