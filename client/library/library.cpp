#include "client/library/library.h"

#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include "client/library/result_row.h"
#include "client/library/schema.h"

namespace marbles::client {
namespace {

/// A condition on `runs`, for the server ?1.
constexpr std::string_view in_outbox = R"(
    player IN own_players
    AND NOT EXISTS (SELECT 1 FROM deliveries WHERE (server_id, run_id) = (?1, runs.id))
    AND runs.id = (
      SELECT id FROM runs AS best
      WHERE (rules, seed, car, driver, player) = (runs.rules, runs.seed, runs.car, runs.driver, runs.player)
        AND NOT EXISTS (SELECT 1 FROM deliveries WHERE (server_id, run_id, accepted) = (?1, best.id, 0))
      ORDER BY distance_mm DESC, number LIMIT 1))";

}  // namespace

Library::Library(const std::filesystem::path& home)
    : database_(proto::open_database(home / "library.db", library_schema)) {}

void Library::check() {
  SQLite::Statement verdict(database_, "PRAGMA quick_check(1)");
  verdict.tryExecuteStep();
  if (!verdict.hasRow() || verdict.getColumn(0).getString() != "ok")
    throw std::runtime_error(database_.getFilename() +
                             " is damaged; restore it, or move it away to start a new one");
}

void Library::add(const proto::RunFile& run) {
  proto::write_atomically(database_, [&] {
    adopt(run.result.player);
    add_import(run);
  });
}

bool Library::add_import(const proto::RunFile& run) {
  SQLite::Statement insert(database_, R"(
      INSERT INTO runs (file, id, rules, seed, car, driver, name, player, ticks, distance_mm, falls, state_hash)
      VALUES (:file, :id, :rules, :seed, :car, :driver, :name, :player, :ticks, :distance_mm, :falls, :state_hash)
      ON CONFLICT (id) DO NOTHING)");
  insert.bindNoCopy(":file", run.bytes.data(), static_cast<int>(run.bytes.size()));
  bind_result(insert, run.result);
  return insert.exec() > 0;
}

void Library::adopt(const std::string& player) {
  SQLite::Statement insert(database_, "INSERT OR IGNORE INTO own_players VALUES (?)");
  insert.bind(1, player);
  insert.exec();
}

std::optional<proto::Result> Library::best(const proto::Category& category, const std::string& guest) {
  SQLite::Statement row(database_, R"(
      SELECT * FROM runs WHERE (rules, seed, car, driver) = (?, ?, ?, ?) AND (player IN own_players OR player = ?)
      ORDER BY distance_mm DESC, number LIMIT 1)");
  SQLite::bind(row, category.rules, category.seed, category.car, category.driver, guest);
  return row.executeStep() ? std::optional(read_result(row)) : std::nullopt;
}

std::vector<LibraryEntry> Library::runs(const RunFilter& filter, const std::string& server_url) {
  SQLite::Statement row(
      database_,
      fmt::format(R"(
      SELECT runs.*, player IN own_players AS is_own, ({}) AS is_in_outbox, accepted, answer
      FROM runs LEFT JOIN deliveries ON (server_id, run_id) = (?1, runs.id)
      WHERE {} AND ?3 IN ('', seed)
      ORDER BY number DESC LIMIT ?4 OFFSET ?5)",
                  in_outbox, filter.id_start.empty() ? "?2 = ''" : "runs.id BETWEEN ?2 AND ?2 || 'g'"));
  SQLite::bind(row, server_at(server_url).id, filter.id_start, filter.seed, filter.limit, filter.offset);
  std::vector<LibraryEntry> entries;
  while (row.executeStep()) {
    const auto holds = [&](const char* column) { return row.getColumn(column).getInt() != 0; };
    entries.push_back(
        {read_result(row), row.getColumn("played_at").getString(), holds("is_own"), holds("is_in_outbox")});
    if (!row.isColumnNull("answer"))
      entries.back().delivery = {holds("accepted"), row.getColumn("answer").getString()};
  }
  return entries;
}

std::string Library::file_of(const std::string& run_id) {
  SQLite::Statement row(database_, "SELECT file FROM runs WHERE id = ?");
  row.bind(1, run_id);
  return row.executeStep() ? row.getColumn(0).getString() : "";
}

std::vector<std::string> Library::outbox(const std::string& server_id) {
  SQLite::Statement row(database_, fmt::format("SELECT id FROM runs WHERE {} ORDER BY number", in_outbox));
  row.bind(1, server_id);
  std::vector<std::string> ids;
  while (row.executeStep()) ids.push_back(row.getColumn(0).getString());
  return ids;
}

void Library::record_delivery(const std::string& server_id, const std::string& run_id,
                              const Delivery& delivery) {
  SQLite::Statement insert(database_, "INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?, ?)");
  SQLite::bind(insert, server_id, run_id, delivery.accepted ? 1 : 0, delivery.answer);
  insert.exec();
}

KnownServer Library::server_at(const std::string& url) {
  SQLite::Statement row(database_, "SELECT id, quiet_until FROM servers WHERE url = ?");
  row.bind(1, url);
  return row.executeStep() ? KnownServer{row.getColumn(0).getString(), row.getColumn(1).getInt64()}
                           : KnownServer{};
}

void Library::record_server(const std::string& url, const KnownServer& server) {
  SQLite::Statement insert(database_, "INSERT OR REPLACE INTO servers VALUES (?, ?, ?)");
  SQLite::bind(insert, url, server.id, server.quiet_until);
  insert.exec();
}

}  // namespace marbles::client
