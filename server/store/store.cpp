#include "server/store/store.h"

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <algorithm>

#include "server/store/schema.h"

namespace marbles::server {
namespace {

SQLite::Database open_for_writing(const std::filesystem::path& file) {
  SQLite::Database database = proto::open_database(file, store_schema);
  database.exec("PRAGMA journal_mode = WAL");
  return database;
}

StoredRun read_run(SQLite::Statement& row) {
  return {proto::read_result(row), row.getColumn("submitted_at").getString()};
}

/// Prepares `sql`, whose {} stands for the query's board: the bests that pass its filters.
SQLite::Statement on_board(SQLite::Database& database, const BoardQuery& query,
                           fmt::format_string<const char*> sql) {
  const char* board = R"((
      SELECT * FROM bests WHERE rules = :rules AND seed = :seed
      AND (:car IS NULL OR car = :car) AND (:driver IS NULL OR driver = :driver)))";
  SQLite::Statement statement(database, fmt::vformat(sql, fmt::make_format_args(board)));
  statement.bind(":rules", query.rules);
  statement.bind(":seed", query.seed);
  if (query.car) statement.bind(":car", *query.car);
  if (query.driver) statement.bind(":driver", *query.driver);
  return statement;
}

struct Place {
  std::int64_t rank = 0;
  std::string run_id;
};

/// Of a player's highest entry.
std::optional<Place> place_of(SQLite::Database& database, const BoardQuery& query,
                              const std::string& player) {
  SQLite::Statement row = on_board(database, query, R"(
      SELECT (SELECT count(*) FROM {0} AS other WHERE other.distance_mm >= own.distance_mm
              AND (other.distance_mm > own.distance_mm OR other.run <= own.run)),
             (SELECT id FROM runs WHERE number = own.run)
      FROM (SELECT * FROM {0} WHERE player = :player ORDER BY +distance_mm DESC, run LIMIT 1) AS own)");
  row.bind(":player", player);
  if (!row.executeStep()) return std::nullopt;
  return Place{row.getColumn(0).getInt64(), row.getColumn(1).getString()};
}

std::int64_t count_entries(SQLite::Database& database, const BoardQuery& query) {
  SQLite::Statement row = on_board(database, query, "SELECT count(*) FROM {}");
  row.executeStep();
  return row.getColumn(0).getInt64();
}

std::int64_t first_of_page(SQLite::Database& database, const BoardQuery& query, std::int64_t total) {
  const std::optional<Place> place = query.around ? place_of(database, query, *query.around) : std::nullopt;
  if (!place) return query.offset;
  return std::max<std::int64_t>(std::min(place->rank - 1 - query.limit / 2, total - query.limit), 0);
}

}  // namespace

Store::Store(const std::filesystem::path& file)
    : writer_(open_for_writing(file)),
      reader_(proto::open_database(file, store_schema)),
      server_id_(reader_.execAndGet("SELECT id FROM server").getString()) {}

bool Store::add(const proto::Result& result, const std::string& file) {
  const std::scoped_lock lock(writing_);
  bool added = false;
  proto::write_atomically(writer_, [&] {
    SQLite::Statement run(writer_, R"(
        INSERT INTO runs (id, rules, seed, car, driver, name, player, ticks, distance_mm, falls, state_hash)
        VALUES (:id, :rules, :seed, :car, :driver, :name, :player, :ticks, :distance_mm, :falls, :state_hash)
        ON CONFLICT (id) DO NOTHING)");
    proto::bind_result(run, result);
    added = run.exec() > 0;
    if (!added) return;
    const std::int64_t number = writer_.getLastInsertRowid();

    SQLite::Statement bytes(writer_, "INSERT INTO files VALUES (?, ?)");
    bytes.bind(1, number);
    bytes.bindNoCopy(2, file.data(), static_cast<int>(file.size()));
    bytes.exec();

    SQLite::Statement best(writer_, R"(
        INSERT INTO bests VALUES (:rules, :seed, :player, :car, :driver, :distance_mm, :run)
        ON CONFLICT DO UPDATE SET distance_mm = :distance_mm, run = :run WHERE :distance_mm > distance_mm)");
    proto::bind_result(best, result);
    best.bind(":run", number);
    best.exec();
  });
  return added;
}

std::optional<StoredRun> Store::find(const std::string& id) {
  const std::scoped_lock lock(reading_);
  SQLite::Statement row(reader_, "SELECT * FROM runs WHERE id = ?");
  row.bind(1, id);
  return row.executeStep() ? std::optional(read_run(row)) : std::nullopt;
}

std::optional<std::string> Store::file_of(const std::string& id) {
  const std::scoped_lock lock(reading_);
  SQLite::Statement row(reader_, "SELECT bytes FROM files JOIN runs ON number = run WHERE id = ?");
  row.bind(1, id);
  return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

Standing Store::standing_of(const proto::Result& result) {
  const auto& [rules, seed, car, driver] = result.category;
  const std::scoped_lock lock(reading_);
  const Place place = place_of(reader_, {rules, seed, car, driver}, result.player).value_or(Place{});
  return {place.rank, place.run_id == result.id};
}

BoardPage Store::board(const BoardQuery& query) {
  const std::scoped_lock lock(reading_);
  const SQLite::Transaction one_snapshot(reader_);
  BoardPage page{count_entries(reader_, query), {}};
  std::int64_t rank = first_of_page(reader_, query, page.total);

  SQLite::Statement row = on_board(reader_, query, R"(
      SELECT runs.* FROM (SELECT run FROM {} ORDER BY distance_mm DESC, run LIMIT :limit OFFSET :offset)
      JOIN runs ON number = run ORDER BY distance_mm DESC, number)");
  row.bind(":limit", query.limit);
  row.bind(":offset", rank);
  while (row.executeStep()) page.entries.push_back({++rank, read_run(row)});
  return page;
}

}  // namespace marbles::server
