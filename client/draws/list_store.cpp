#include "client/draws/list_store.h"

#include <SQLiteCpp/VariadicBind.h>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

#include <array>
#include <stdexcept>

#include "client/library/files.h"
#include "proto/sqlite/database.h"

namespace marbles::client {
namespace {

/// A released migration is never edited: add another. `columns`, `absent` and `placed` are JSON arrays of
/// text.
constexpr std::array list_migrations{R"(
    CREATE TABLE lists (
      title TEXT PRIMARY KEY,
      recency INTEGER NOT NULL,
      text TEXT NOT NULL,
      is_table INTEGER NOT NULL,
      columns TEXT NOT NULL,
      tickets TEXT,
      absent TEXT NOT NULL,
      kind INTEGER NOT NULL,
      winners INTEGER NOT NULL,
      teams INTEGER NOT NULL,
      seconds INTEGER NOT NULL,
      skips_winners INTEGER NOT NULL
    ) STRICT;

    CREATE TABLE races (
      number INTEGER PRIMARY KEY,
      list TEXT NOT NULL,
      seed TEXT NOT NULL,
      link TEXT NOT NULL,
      placed TEXT NOT NULL,
      winners INTEGER NOT NULL,
      held_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
      UNIQUE (list, seed)
    ) STRICT;
    )",
                                     R"(
    ALTER TABLE lists ADD COLUMN is_on_loop INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE lists ADD COLUMN laps INTEGER NOT NULL DEFAULT 2;
    )"};

constexpr proto::Schema list_schema{0x4D4C5354, list_migrations};  // "MLST"

template <typename Texts>
std::string to_json_array(const Texts& texts) {
  return boost::json::serialize(boost::json::value_from(texts));
}

std::vector<std::string> from_json_array(const SQLite::Column& column) {
  return boost::json::value_to<std::vector<std::string>>(boost::json::parse(column.getString()));
}

template <typename... Values>
void execute(SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  SQLite::bind(statement, values...);
  statement.exec();
}

SQLite::Database open_lists(const std::filesystem::path& file) {
  if (!exists(file)) create_private_file(file, "");
  SQLite::Database database = proto::open_database(file, list_schema);
  database.exec("PRAGMA secure_delete = ON");  // Names that are deleted leave the file too.
  return database;
}

}  // namespace

ListStore::ListStore(const std::filesystem::path& home) : database_(open_lists(home / "lists.db")) {}

std::vector<std::string> ListStore::titles() {
  std::vector<std::string> titles;
  for (SQLite::Statement row(database_, "SELECT title FROM lists ORDER BY recency DESC"); row.executeStep();)
    titles.push_back(row.getColumn(0).getString());
  return titles;
}

SavedList ListStore::list(const std::string& title) {
  SavedList list{title};
  SQLite::Statement row(database_, "SELECT * FROM lists WHERE title = ?");
  row.bind(1, title);
  if (!row.executeStep()) return list;
  list.text = row.getColumn("text").getString();
  list.form.is_table = row.getColumn("is_table").getInt() != 0;
  list.form.columns = from_json_array(row.getColumn("columns"));
  if (!row.isColumnNull("tickets")) list.form.tickets = row.getColumn("tickets").getString();
  for (std::string& name : from_json_array(row.getColumn("absent"))) list.absent.insert(std::move(name));
  list.options = {static_cast<DrawKind>(row.getColumn("kind").getInt()),
                  row.getColumn("winners").getUInt(),
                  row.getColumn("teams").getUInt(),
                  row.getColumn("seconds").getInt(),
                  row.getColumn("skips_winners").getInt() != 0,
                  row.getColumn("is_on_loop").getInt() != 0,
                  row.getColumn("laps").getInt()};
  return list;
}

void ListStore::save(const SavedList& list) {
  const DrawOptions& options = list.options;
  SQLite::Statement statement(database_, R"(
      REPLACE INTO lists (recency, title, text, is_table, columns, absent, kind, winners, teams, seconds,
                          skips_winners, is_on_loop, laps, tickets)
      SELECT coalesce(max(recency), 0) + 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, :tickets FROM lists)");
  SQLite::bind(statement, list.title, list.text, list.form.is_table ? 1 : 0, to_json_array(list.form.columns),
               to_json_array(list.absent), static_cast<int>(options.kind), static_cast<int>(options.winners),
               static_cast<int>(options.teams), options.seconds, options.skips_winners ? 1 : 0,
               options.is_on_loop ? 1 : 0, options.laps);
  if (list.form.tickets) statement.bind(":tickets", *list.form.tickets);
  statement.exec();
}

void ListStore::rename(const std::string& title, const std::string& new_title) {
  if (title == new_title) return;
  proto::write_atomically(database_, [&] {
    if (std::ranges::count(titles(), new_title) > 0)
      throw std::runtime_error("there is a list called \"" + new_title + "\" already");
    execute(database_, "UPDATE lists SET title = ? WHERE title = ?", new_title, title);
    execute(database_, "UPDATE OR REPLACE races SET list = ? WHERE list = ?", new_title, title);
  });
}

void ListStore::remove(const std::string& title) {
  proto::write_atomically(database_, [&] {
    execute(database_, "DELETE FROM lists WHERE title = ?", title);
    clear_series(title);
  });
}

std::vector<SeriesRace> ListStore::series(const std::string& title) {
  SQLite::Statement row(
      database_, "SELECT seed, link, placed, winners, held_at FROM races WHERE list = ? ORDER BY number");
  row.bind(1, title);
  std::vector<SeriesRace> races;
  while (row.executeStep()) {
    races.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(),
                     from_json_array(row.getColumn(2)), row.getColumn(3).getUInt(),
                     row.getColumn(4).getString()});
  }
  return races;
}

void ListStore::record(const std::string& title, const SeriesRace& race) {
  execute(database_, R"(
      INSERT INTO races (list, seed, link, placed, winners) VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET link = excluded.link, placed = excluded.placed, winners = excluded.winners)",
          title, race.seed, race.link, to_json_array(race.placed), static_cast<int>(race.winners));
}

void ListStore::clear_series(const std::string& title) {
  execute(database_, "DELETE FROM races WHERE list = ?", title);
}

}  // namespace marbles::client
