#include "server/store/players.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

#include "proto/run_file/digest.h"
#include "proto/run_file/player_key.h"

namespace marbles::server {

bool is_player_id_start(std::string_view text) {
  const std::string whole_id(2 * proto::id_bytes, '0');
  return text.size() >= proto::short_player_id(whole_id).size() && text.size() <= whole_id.size() &&
         text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

std::vector<std::string> players_starting_with(Connection& store, const std::string& digits,
                                               PlayerSet among) {
  const auto in = [](std::string_view table) {
    return fmt::format("SELECT DISTINCT player FROM {} WHERE player >= $1 AND player < $2", table);
  };
  const std::string found =
      among == PlayerSet::ranked ? in("bests") : in("runs") + " UNION " + in("banned_players");
  std::vector<std::string> players;
  const std::string first = boost::to_lower_copy(digits);
  // A "g" sorts after every hex digit.
  for (const Row& row : store.all(found + " ORDER BY player LIMIT 10", {first, first + 'g'}))
    players.push_back(text_of(row[0]));
  return players;
}

std::string newest_name_of(Connection& store, const std::string& player) {
  const std::optional<Row> row =
      store.first("SELECT name FROM runs WHERE player = $1 ORDER BY number DESC LIMIT 1", {player});
  return row ? text_of(row->at(0)) : "";
}

}  // namespace marbles::server
