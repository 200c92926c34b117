#include "client/library/server_record.h"

#include <SQLiteCpp/VariadicBind.h>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <fmt/core.h>

#include "client/library/outbox_sql.h"
#include "proto/database.h"
#include "proto/withdrawal.h"

namespace marbles::client {
namespace {

using State = Delivery::State;

/// The SQL after SELECT's columns. It seeks one best for each category, so its cost grows only with the
/// library.
std::string from_outbox() {
  return fmt::format(R"(
      FROM (SELECT DISTINCT rules, seed, car, driver, player FROM runs) AS contender
      CROSS JOIN runs {} WHERE {})",
                     with_standing, is_in_outbox(best_that_may_go("contender")));
}

std::vector<OwnRun> own_runs_in(SQLite::Statement& row) {
  std::vector<OwnRun> runs;
  while (row.executeStep()) runs.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
  return runs;
}

}  // namespace

KnownServer ServerRecord::server() {
  SQLite::Statement row(*database_, "SELECT id, quiet_until FROM servers WHERE url = ?");
  row.bind(1, url_);
  return row.executeStep() ? KnownServer{row.getColumn(0).getString(), row.getColumn(1).getInt64()}
                           : KnownServer{};
}

void ServerRecord::set_server(const KnownServer& server) {
  SQLite::Statement insert(*database_, "INSERT OR REPLACE INTO servers VALUES (?, ?, ?)");
  SQLite::bind(insert, url_, server.id, server.quiet_until);
  insert.exec();
}

std::vector<OwnRun> ServerRecord::outbox(Consent consent) {
  SQLite::Statement row(*database_,
                        fmt::format("SELECT runs.id, runs.player {} ORDER BY number", from_outbox()));
  bind_recipient(row, {url_, consent});
  return own_runs_in(row);
}

std::vector<OwnRun> ServerRecord::withdrawals() {
  SQLite::Statement row(*database_,
                        "SELECT run_id, player FROM wishes WHERE server_url = ? AND wish = 'withdraw'");
  row.bind(1, url_);
  return own_runs_in(row);
}

std::vector<std::string> ServerRecord::undecided_seeds() {
  SQLite::Statement row(
      *database_,
      fmt::format(
          "SELECT runs.seed {} AND state IS NULL AND wish IS NULL GROUP BY 1 ORDER BY max(number) DESC",
          from_outbox()));
  bind_recipient(row, {url_, Consent::all_runs});
  std::vector<std::string> seeds;
  while (row.executeStep()) seeds.push_back(row.getColumn(0).getString());
  return seeds;
}

void ServerRecord::wish(const OwnRun& run, Wish wish) {
  SQLite::Statement insert(*database_, "INSERT OR REPLACE INTO wishes VALUES (?, ?, ?, ?)");
  SQLite::bind(insert, url_, run.id, run.player, name_of(wish));
  insert.exec();
}

void ServerRecord::wish_for_seeds(const std::vector<std::string>& seeds, Wish wish) {
  SQLite::Statement insert(*database_, R"(
      INSERT OR IGNORE INTO wishes SELECT ?, id, player, ? FROM runs
      WHERE seed IN (SELECT value FROM json_each(?)) AND player IN own_players)");
  SQLite::bind(insert, url_, name_of(wish), boost::json::serialize(boost::json::value_from(seeds)));
  insert.exec();
}

void ServerRecord::record(const std::vector<OwnRun>& runs, const Delivery& delivery) {
  proto::write_atomically(*database_, [&] {
    for (const OwnRun& run : runs) {
      put(run, delivery);
      if (delivery.state != State::withdrawn) continue;
      mark_lesser_runs(run.id, State::held_back);
      SQLite::Statement fulfil(*database_, "DELETE FROM wishes WHERE (server_url, run_id) = (?, ?)");
      SQLite::bind(fulfil, url_, run.id);
      fulfil.exec();
    }
  });
}

void ServerRecord::offer_lesser_runs(const std::string& run_id) { mark_lesser_runs(run_id, State::due); }

void ServerRecord::put(const OwnRun& run, const Delivery& delivery) {
  SQLite::Statement insert(
      *database_, "INSERT OR REPLACE INTO deliveries SELECT id, ?, ?, ?, ? FROM servers WHERE url = ?");
  SQLite::bind(insert, run.id, run.player, name_of(delivery.state), delivery.answer, url_);
  insert.exec();
}

/// Only those about which nothing has passed yet, and which the player has not kept private.
void ServerRecord::mark_lesser_runs(const std::string& run_id, State state) {
  SQLite::Statement insert(*database_, R"(
      INSERT OR IGNORE INTO deliveries
      SELECT servers.id, lesser.id, player, ?3, '{}'
      FROM servers, runs AS better JOIN runs AS lesser USING (rules, seed, car, driver, player)
      WHERE url = ?1 AND better.id = ?2 AND lesser.distance_mm <= better.distance_mm
        AND (?3 = 'held_back' OR (?1, lesser.id, 'keep_private') NOT IN (SELECT server_url, run_id, wish FROM wishes)))");
  SQLite::bind(insert, url_, run_id, name_of(state));
  insert.exec();
}

std::set<std::string> ServerRecord::players(Consent consent) {
  std::set<std::string> players;
  for (const OwnRun& run : outbox(consent)) players.insert(run.player);
  SQLite::Statement row(*database_, "SELECT DISTINCT player FROM deliveries WHERE server_id = ?");
  row.bind(1, server().id);
  while (row.executeStep()) players.insert(row.getColumn(0).getString());
  return players;
}

void ServerRecord::compare(const std::string& player, const std::set<std::string>& held) {
  SQLite::Statement row(*database_, R"(
      SELECT run_id, state FROM deliveries WHERE (server_id, player) = (?1, ?2)
      UNION ALL
      SELECT id, 'due' FROM runs
      WHERE player = ?2 AND NOT EXISTS (SELECT 1 FROM deliveries WHERE (server_id, run_id) = (?1, runs.id))
        AND substr(id, 1, ?3) IN (SELECT value FROM json_each(?4)))");
  SQLite::bind(row, server().id, player, static_cast<int>(proto::held_id_digits),
               boost::json::serialize(boost::json::value_from(held)));
  std::vector<std::pair<OwnRun, State>> wrong;
  while (row.executeStep()) {
    const std::string id = row.getColumn(0).getString();
    const State state = delivery_state_named(row.getColumn(1).getString());
    if (held.contains(id.substr(0, proto::held_id_digits)) != (state == State::accepted))
      wrong.push_back({{id, player}, state});
  }
  if (wrong.empty()) return;
  proto::write_atomically(*database_, [&] {
    for (const auto& [run, state] : wrong) {
      if (state == State::withdrawn) {
        wish(run, Wish::withdraw);
      } else {
        put(run, {state == State::accepted ? State::due : State::accepted});
      }
    }
  });
}

}  // namespace marbles::client
