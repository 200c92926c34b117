#include "client/library/result_row.h"

#include <SQLiteCpp/Column.h>

namespace marbles::client {

void bind_result(SQLite::Statement& statement, const proto::Result& result) {
  const auto bind = [&](const char* name, const auto& value) {
    if (const int index = statement.getIndex(name); index > 0) statement.bind(index, value);
  };
  bind(":id", result.id);
  bind(":rules", result.category.rules);
  bind(":seed", result.category.seed);
  bind(":car", result.category.car);
  bind(":driver", result.category.driver);
  bind(":name", result.name);
  bind(":player", result.player);
  bind(":ticks", result.ticks);
  bind(":distance_mm", result.distance_mm);
  bind(":falls", result.falls);
  bind(":state_hash", result.state_hash);
}

proto::Result read_result(SQLite::Statement& row) {
  const auto text = [&](const char* name) { return row.getColumn(name).getString(); };
  return {.id = text("id"),
          .category = {text("rules"), text("seed"), text("car"), text("driver")},
          .name = text("name"),
          .player = text("player"),
          .ticks = row.getColumn("ticks").getInt(),
          .distance_mm = row.getColumn("distance_mm").getInt64(),
          .falls = row.getColumn("falls").getInt(),
          .state_hash = text("state_hash")};
}

}  // namespace marbles::client
