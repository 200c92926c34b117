#include "server/api/boards.h"

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "common/race/editions.h"
#include "server/api/board_query.h"
#include "server/http/reply.h"

namespace marbles::server {
namespace {

boost::json::array to_json(const std::vector<BoardEntry>& entries) {
  boost::json::array array;
  for (const auto& [rank, run] : entries) {
    const proto::Result& result = run.result;
    array.push_back({{"rank", rank},
                     {"name", result.name},
                     {"player", result.player},
                     {"car", result.category.car},
                     {"driver", result.category.driver},
                     {"distance_mm", result.distance_mm},
                     {"ticks", result.ticks},
                     {"run_id", result.id},
                     {"submitted_at", run.submitted_at}});
  }
  return array;
}

}  // namespace

Answer get_leaderboard(const Call& call) {
  return read_board_query(call).map([&](const BoardQuery& query) {
    const BoardPage page = call.store.board(query);
    return json_reply({{"seed", query.seed},
                       {"rules", query.rules},
                       {"total", page.total},
                       {"entries", to_json(page.entries)}});
  });
}

Answer get_bests(const Call& call) {
  return read_board_query(call).map([&](const BoardQuery& query) {
    std::vector<BoardEntry> bests;
    for (const Car& car : find_edition(query.rules)->rules.cars) {
      const BoardPage top = call.store.board({query.rules, query.seed, car.id, query.driver, 1});
      bests.insert(bests.end(), top.entries.begin(), top.entries.end());
    }
    return json_reply({{"seed", query.seed}, {"rules", query.rules}, {"bests", to_json(bests)}});
  });
}

}  // namespace marbles::server
