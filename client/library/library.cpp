#include "client/library/library.h"

#include <SQLiteCpp/VariadicBind.h>

#include "client/library/schema.h"

namespace marbles::client {

Library::Library(const std::filesystem::path& home)
    : database_(proto::open_database(home / "library.db", library_schema)) {}

void Library::add(const proto::RunFile& run) {
  SQLite::Statement insert(database_, R"(
      INSERT INTO runs (file, id, rules, seed, car, driver, name, player, ticks, distance_mm, falls, state_hash)
      VALUES (:file, :id, :rules, :seed, :car, :driver, :name, :player, :ticks, :distance_mm, :falls, :state_hash)
      ON CONFLICT (id) DO NOTHING)");
  insert.bindNoCopy(":file", run.bytes.data(), static_cast<int>(run.bytes.size()));
  proto::bind_result(insert, run.result);
  insert.exec();
}

std::optional<std::int64_t> Library::best_distance_mm(const proto::Category& category,
                                                      const std::string& player) {
  SQLite::Statement row(
      database_,
      "SELECT max(distance_mm) FROM runs WHERE (rules, seed, car, driver, player) = (?, ?, ?, ?, ?)");
  SQLite::bind(row, category.rules, category.seed, category.car, category.driver, player);
  row.executeStep();
  return row.isColumnNull(0) ? std::nullopt : std::optional<std::int64_t>(row.getColumn(0).getInt64());
}

std::vector<std::string> Library::outbox(const std::string& server_id) {
  SQLite::Statement row(database_, R"(
      SELECT id FROM (
        SELECT id, number, row_number() OVER (
          PARTITION BY rules, seed, car, driver, player ORDER BY distance_mm DESC, number) AS place
        FROM runs)
      WHERE place = 1 AND id NOT IN (SELECT run_id FROM deliveries WHERE server_id = ?)
      ORDER BY number)");
  row.bind(1, server_id);
  std::vector<std::string> ids;
  while (row.executeStep()) ids.push_back(row.getColumn(0).getString());
  return ids;
}

std::string Library::file_of(const std::string& run_id) {
  SQLite::Statement row(database_, "SELECT file FROM runs WHERE id = ?");
  row.bind(1, run_id);
  row.executeStep();
  return row.getColumn(0).getString();
}

void Library::record_delivery(const std::string& server_id, const std::string& run_id, bool accepted,
                              const std::string& answer) {
  SQLite::Statement insert(database_, "INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?, ?)");
  SQLite::bind(insert, server_id, run_id, accepted ? 1 : 0, answer);
  insert.exec();
}

}  // namespace marbles::client
