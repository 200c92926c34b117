#include "server/store/runs.h"

#include <fmt/chrono.h>

#include <bit>

#include "server/store/bests.h"

namespace marbles::server {
namespace {

std::string and_not_banned(const std::string& clauses) {
  return clauses + " AND NOT EXISTS (SELECT 1 FROM banned_players AS ban WHERE ban.player = runs.player)";
}

std::optional<StoredRun> only(std::vector<StoredRun> runs) {
  return runs.empty() ? std::nullopt : std::optional(std::move(runs.front()));
}

}  // namespace

StoredRun add_run(Connection& store, const proto::Result& result, const std::string& file,
                  std::optional<std::uint64_t> fingerprint) {
  const auto& [rules, seed, car, driver] = result.category;
  const std::string now = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  const std::int64_t number = store.number("UPDATE server SET last_run = last_run + 1 RETURNING last_run");
  const std::int64_t board = store.number(R"(
      INSERT INTO boards VALUES ($1, $2, $3, 0, $1, $4)
      ON CONFLICT (rules, seed) DO UPDATE SET last_run = $1, played_at = $4 RETURNING number)",
                                          {number, rules, seed, now});
  store.execute("INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
                {number, result.id, board, result.player, car, driver, result.name, result.ticks,
                 result.distance_mm, result.falls, result.state_hash, now,
                 fingerprint ? Value(std::bit_cast<std::int64_t>(*fingerprint)) : Value()});
  store.execute("INSERT INTO files VALUES ($1, $2)", {number, Blob{file}});
  refresh_best(store, {result.player, board, car, driver});
  return {result, now, number};
}

std::optional<StoredRun> find_run(Connection& store, const std::string& id) {
  return only(select_runs(store, and_not_banned("WHERE id = $1"), {id}));
}

std::optional<std::string> find_file(Connection& store, const std::string& id) {
  std::optional<Row> row =
      store.first(and_not_banned("SELECT bytes FROM files JOIN runs ON number = run WHERE id = $1"), {id});
  return row ? std::optional(std::get<Blob>(std::move(row->at(0))).bytes) : std::nullopt;
}

std::optional<StoredRun> find_owner(Connection& store, std::uint64_t fingerprint) {
  return only(select_runs(store, "WHERE fingerprint = $1 ORDER BY runs.number LIMIT 1",
                          {std::bit_cast<std::int64_t>(fingerprint)}));
}

std::vector<StoredRun> public_runs_after(Connection& store, std::int64_t number, std::int64_t limit) {
  return select_runs(
      store,
      and_not_banned("WHERE runs.number > $1 AND seed NOT IN (SELECT seed FROM hidden_seeds)") +
          " ORDER BY runs.number LIMIT $2",
      {number, limit});
}

std::vector<StoredRun> select_runs(Connection& store, const std::string& clauses, const Row& parameters) {
  const std::string columns = R"(
      SELECT id, rules, seed, car, driver, name, player, ticks, distance_mm, falls, state_hash, submitted_at,
             runs.number
      FROM runs JOIN boards ON boards.number = runs.board )";
  std::vector<StoredRun> runs;
  store.for_each(columns + clauses, parameters, [&](Row& row) {
    const auto text = [&](std::size_t index) { return std::get<std::string>(std::move(row.at(index))); };
    const auto small = [&](std::size_t index) { return static_cast<std::int32_t>(number_of(row.at(index))); };
    runs.push_back({{.id = text(0),
                     .category = {text(1), text(2), text(3), text(4)},
                     .name = text(5),
                     .player = text(6),
                     .ticks = small(7),
                     .distance_mm = number_of(row.at(8)),
                     .falls = small(9),
                     .state_hash = text(10)},
                    text(11),
                    number_of(row.at(12))});
  });
  return runs;
}

}  // namespace marbles::server
