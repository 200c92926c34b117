#pragma once

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "server/telemetry/log.h"
#include "tests/scenarios/stores.h"

namespace marbles::server {

namespace json = boost::json;
using scenarios::Replica;
using scenarios::RunOrder;
using scenarios::signed_run;
using scenarios::StoreKind;

inline auto both_stores() { return testing::Values(StoreKind::sqlite, StoreKind::postgres); }

/// A server on an empty store of each kind.
class Served : public testing::TestWithParam<StoreKind> {
 protected:
  Served() { set_log_level(Level::error); }

  Response ask(const Request& request) { return *replica.service.answer(request); }
  Response post(const std::string& file) { return ask({"POST", "/v1/runs", file}); }
  json::object submit(const RunOrder& order) {
    return json::parse(post(signed_run(order).bytes).body).as_object();
  }
  json::object get(const std::string& target) { return json::parse(ask({"GET", target}).body).as_object(); }

  /// "1 Ada, 2 Bo"
  std::string names(const std::string& target, const char* list = "entries") {
    const json::object board = get(target);
    std::string text;
    for (const json::value& entry : board.at(list).as_array()) {
      text += (text.empty() ? "" : ", ") + std::to_string(entry.at("rank").as_int64()) + " " +
              std::string(entry.at("name").as_string());
    }
    return text;
  }

  /// "new old "
  std::string seeds(const std::string& query = "") {
    const json::object page = get("/v1/seeds" + query);
    std::string text;
    for (const json::value& seed : page.at("seeds").as_array())
      text.append(seed.at("seed").as_string()) += ' ';
    return text;
  }

  /// "404 not_found"
  std::string problem(const Request& request) {
    const Response response = ask(request);
    const json::object body = json::parse(response.body).as_object();
    EXPECT_EQ(response.content_type, "application/problem+json");
    EXPECT_FALSE(body.at("detail").as_string().empty());
    return std::to_string(response.status) + " " + std::string(body.at("code").as_string());
  }

  /// As an operator's command does it: over a connection of its own.
  template <typename Action, typename... Arguments>
  auto operate(Action action, const Arguments&... arguments) {
    return Database(address, Opening::existing).write([&](Connection& store) {
      return action(store, arguments...);
    });
  }

  std::string refusal(const RunOrder& order) {
    return problem({"POST", "/v1/runs", signed_run(order).bytes});
  }

  void execute(const std::string& sql) {
    replica.database.write([&](Connection& store) { store.execute(sql); });
  }

  std::int64_t stored_rows() {
    return replica.database.read([](Connection& store) {
      return store.number(
          "SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM files) + (SELECT count(*) FROM bests)");
    });
  }

  scenarios::Stores stores;
  std::string address = stores.new_address(GetParam());
  Replica replica{address};
};

}  // namespace marbles::server
