#include "server/store/moderation.h"

#include "server/store/bests.h"

namespace marbles::server {
namespace {

// In these, `where` picks runs by the one parameter `id`.

std::vector<Contender> contenders(Connection& store, const std::string& where, const std::string& id) {
  std::vector<Contender> found;
  for (const Row& row : store.all("SELECT DISTINCT player, board, car, driver FROM runs " + where, {id}))
    found.push_back({text_of(row[0]), number_of(row[1]), text_of(row[2]), text_of(row[3])});
  return found;
}

std::int64_t remove_runs(Connection& store, const std::string& where, const std::string& id) {
  const std::vector<Contender> affected = contenders(store, where, id);
  store.execute("INSERT INTO removed_runs SELECT id FROM runs " + where, {id});
  store.execute("DELETE FROM files WHERE run IN (SELECT number FROM runs " + where + ")", {id});
  const std::int64_t removed = std::ssize(store.all("DELETE FROM runs " + where + " RETURNING 1", {id}));
  for (const Contender& contender : affected) refresh_best(store, contender);
  return removed;
}

}  // namespace

std::int64_t remove_run(Connection& store, const std::string& id) {
  return remove_runs(store, "WHERE id = $1", id);
}

std::int64_t remove_player(Connection& store, const std::string& player) {
  return remove_runs(store, "WHERE player = $1", player);
}

bool set_banned(Connection& store, const std::string& player, bool banned) {
  const char* sql = banned ? "INSERT INTO banned_players VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1"
                           : "DELETE FROM banned_players WHERE player = $1 RETURNING 1";
  if (!store.first(sql, {player})) return false;
  for (const Contender& contender : contenders(store, "WHERE player = $1", player))
    refresh_best(store, contender);
  return true;
}

bool set_hidden(Connection& store, const std::string& seed, bool hidden) {
  const char* sql = hidden ? "INSERT INTO hidden_seeds VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1"
                           : "DELETE FROM hidden_seeds WHERE seed = $1 RETURNING 1";
  return store.first(sql, {seed}).has_value();
}

bool is_removed(Connection& store, const std::string& id) {
  return store.first("SELECT 1 FROM removed_runs WHERE id = $1", {id}).has_value();
}

bool is_banned(Connection& store, const std::string& player) {
  return store.first("SELECT 1 FROM banned_players WHERE player = $1", {player}).has_value();
}

}  // namespace marbles::server
