#include "server/store/bests.h"

namespace marbles::server {
namespace {

void tally(Connection& store, const Contender& contender, const Value& distance_mm, std::int64_t change) {
  store.execute(R"(
      INSERT INTO tallies VALUES ($1, $2, $3, $4, $5)
      ON CONFLICT (board, band, car, driver) DO UPDATE SET entries = tallies.entries + $5)",
                {contender.board, number_of(distance_mm) / band_mm, contender.car, contender.driver, change});
}

}  // namespace

void refresh_best(Connection& store, const Contender& contender) {
  const std::string own = " WHERE player = $1 AND board = $2 AND car = $3 AND driver = $4";
  const Row key{contender.player, contender.board, contender.car, contender.driver};
  const std::optional<Row> shown = store.first("SELECT distance_mm, run FROM bests" + own, key);
  const std::optional<Row> best = store.first("SELECT distance_mm, number FROM runs" + own + R"(
      AND NOT EXISTS (SELECT 1 FROM banned_players WHERE player = $1)
      ORDER BY distance_mm DESC, number LIMIT 1)",
                                              key);
  if (shown && best && number_of(shown->at(1)) == number_of(best->at(1))) return;

  if (shown) {
    store.execute("DELETE FROM bests" + own, key);
    tally(store, contender, shown->at(0), -1);
  }
  if (best) {
    store.execute("INSERT INTO bests VALUES ($1, $2, $3, $4, $5, $6)",
                  {key[0], key[1], key[2], key[3], best->at(0), best->at(1)});
    tally(store, contender, best->at(0), 1);
  }
  if (shown.has_value() != best.has_value()) {
    store.execute("UPDATE boards SET entries = entries + $2 WHERE number = $1",
                  {contender.board, best ? 1 : -1});
  }
}

}  // namespace marbles::server
