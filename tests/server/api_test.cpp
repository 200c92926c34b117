#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include <atomic>
#include <fstream>
#include <set>
#include <thread>

#include "server/api/router.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::server {
namespace {

namespace json = boost::json;
using scenarios::RunOrder;
using scenarios::signed_run;

class ApiTest : public testing::Test {
 protected:
  Response ask(const Request& request) { return handle(store_, request); }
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

  /// "404 not_found"
  std::string problem(const Request& request) {
    const Response response = ask(request);
    const json::object body = json::parse(response.body).as_object();
    EXPECT_EQ(response.content_type, "application/problem+json");
    EXPECT_FALSE(body.at("detail").as_string().empty());
    return std::to_string(response.status) + " " + std::string(body.at("code").as_string());
  }

  SQLite::Database peek() { return {(folder_.path() / "store.db").string(), SQLite::OPEN_READWRITE}; }
  int stored_rows() {
    return peek().execAndGet(
        "SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM files) + (SELECT count(*) FROM bests)");
  }

 private:
  scenarios::Scratch folder_;
  Store store_{folder_.path() / "store.db"};
};

TEST_F(ApiTest, StoresAVerifiedRunOnceAndServesItBack) {
  const proto::RunFile run = signed_run();
  const Response first = post(run.bytes);
  const Response again = post(run.bytes);
  EXPECT_EQ(first.status, 201);
  EXPECT_EQ(again.status, 200);
  EXPECT_EQ(again.body, first.body);

  json::object stored = get("/v1/runs/" + run.result.id);
  EXPECT_EQ(stored.at("submitted_at").as_string().size(), std::string("2026-01-01T00:00:00Z").size());
  stored.erase("submitted_at");
  EXPECT_EQ(stored, proto::to_json(run.result));
  EXPECT_EQ(ask({"GET", "/v1/runs/" + run.result.id + "/replay"}).body, run.bytes);
  EXPECT_EQ(get("/v1/leaderboard?seed=test").at("total"), 1);
}

TEST_F(ApiTest, TheSameRunFromManyThreadsIsCreatedOnce) {
  const std::string file = signed_run().bytes;
  std::atomic<int> created = 0;
  {
    std::vector<std::jthread> threads(8);
    for (std::jthread& thread : threads)
      thread = std::jthread([&] { created += post(file).status == 201 ? 1 : 0; });
  }
  EXPECT_EQ(created, 1);
  EXPECT_EQ(stored_rows(), 3);
}

TEST_F(ApiTest, RefusesBadRunsAndStoresNothing) {
  const std::string good = signed_run().bytes;
  proto::RunClaim farther = scenarios::honest_claim();
  farther.distance_mm += 1000;
  proto::RunClaim other_rules = scenarios::honest_claim();
  other_rules.category.rules = "ffffffffffffffff";
  std::string forged = good;
  forged[forged.size() - 40] = static_cast<char>(~forged[forged.size() - 40]);

  EXPECT_EQ(problem({"POST", "/v1/runs", scenarios::sealed(farther)}), "422 distance_mismatch");
  EXPECT_EQ(problem({"POST", "/v1/runs", scenarios::sealed(other_rules)}), "422 unknown_rules");
  EXPECT_EQ(problem({"POST", "/v1/runs", forged}), "403 bad_signature");
  EXPECT_EQ(problem({"POST", "/v1/runs", good.substr(0, good.size() / 2)}), "400 malformed_run");
  EXPECT_EQ(problem({"POST", "/v1/runs", good + std::string(proto::max_file_bytes, 'x')}), "413 too_large");
  EXPECT_EQ(stored_rows(), 0);
}

TEST_F(ApiTest, AFailingStoreAnswers503AndKeepsNoHalfOfTheRun) {
  peek().exec("CREATE TRIGGER broken BEFORE INSERT ON bests BEGIN SELECT raise(ABORT, 'disk full'); END");
  EXPECT_EQ(problem({"POST", "/v1/runs", signed_run().bytes}), "503 storage_failed");
  EXPECT_EQ(stored_rows(), 0);
  peek().exec("DROP TRIGGER broken");
  EXPECT_EQ(post(signed_run().bytes).status, 201);
}

TEST_F(ApiTest, ABoardHasEachPlayersBestFarthestFirstAndTheEarlierOnATie) {
  submit({.ticks = 100, .player = 'a', .name = "Ada"});
  submit({.ticks = 200, .player = 'c', .name = "Cy"});
  EXPECT_EQ(submit({.ticks = 200, .player = 'b', .name = "Bo"}).at("rank"), 2);
  EXPECT_EQ(names("/v1/leaderboard?seed=test"), "1 Cy, 2 Bo, 3 Ada");

  EXPECT_EQ(submit({.ticks = 300, .player = 'a', .name = "Ada II"}).at("personal_best"), true);
  const json::object worse = submit({.ticks = 50, .player = 'a', .name = "Ada III"});
  EXPECT_EQ(worse.at("personal_best"), false);
  EXPECT_EQ(worse.at("rank"), 1);
  EXPECT_EQ(submit({.ticks = 200, .player = 'c', .name = "Cy again"}).at("personal_best"), false);
  EXPECT_EQ(names("/v1/leaderboard?seed=test"), "1 Ada II, 2 Cy, 3 Bo");
}

TEST_F(ApiTest, FiltersRankFromOneAndBestsGiveEachCarsRecord) {
  submit({.ticks = 400, .name = "bot"});
  submit({.ticks = 300, .driver = "human", .name = "hand"});
  EXPECT_EQ(submit({.ticks = 100, .car = "cork", .name = "cork"}).at("rank"), 1);
  submit({.seed = "elsewhere"});
  EXPECT_EQ(names("/v1/leaderboard?seed=test"), "1 bot, 2 hand, 3 cork");
  EXPECT_EQ(names("/v1/leaderboard?seed=test&car=cork"), "1 cork");
  EXPECT_EQ(names("/v1/leaderboard?seed=test&driver=human&car="), "1 hand");
  EXPECT_EQ(names("/v1/bests?seed=test", "bests"), "1 bot, 1 cork");
  EXPECT_EQ(names("/v1/bests?seed=test&driver=human", "bests"), "1 hand");
  EXPECT_EQ(names("/v1/leaderboard?seed=unplayed"), "");
}

TEST_F(ApiTest, PagesByOffsetOrAroundAPlayer) {
  for (char digit = '1'; digit <= '7'; ++digit)
    submit({.ticks = 400 - 30 * (digit - '0'), .player = digit, .name = {'P', digit}});
  const auto around = [&](char digit) {
    return names("/v1/leaderboard?seed=test&limit=3&around=" + scenarios::player(digit).player_id());
  };
  EXPECT_EQ(names("/v1/leaderboard?seed=test&limit=2&offset=4"), "5 P5, 6 P6");
  EXPECT_EQ(get("/v1/leaderboard?seed=test&offset=100").at("total"), 7);
  EXPECT_EQ(around('4'), "3 P3, 4 P4, 5 P5");
  EXPECT_EQ(around('7'), "5 P5, 6 P6, 7 P7");
  EXPECT_EQ(around('f'), "1 P1, 2 P2, 3 P3");
}

TEST_F(ApiTest, ASeedInAQueryIsDecodedTrimmedAndComposed) {
  submit({.seed = "Caf\u00e9 a+b&'\"", .name = "'); DROP TABLE runs;--"});
  EXPECT_EQ(names("/v1/leaderboard?seed=+Cafe%CC%81+a%2Bb%26%27%22%20"), "1 '); DROP TABLE runs;--");
}

TEST_F(ApiTest, BadRequestsGetTheirCodes) {
  for (const auto& [target, expected] : std::vector<std::pair<std::string, std::string>>{
           {"/v1/leaderboard", "400 bad_request"},
           {"/v1/leaderboard?seed=a&seed=b", "400 bad_request"},
           {"/v1/leaderboard?seed=%zz", "400 bad_request"},
           {"/v1/leaderboard?seed=a&limit=201", "400 bad_request"},
           {"/v1/leaderboard?seed=a&limit=5x", "400 bad_request"},
           {"/v1/leaderboard?seed=a&offset=-1", "400 bad_request"},
           {"/v1/leaderboard?seed=a&driver=cat", "400 bad_request"},
           {"/v1/leaderboard?seed=a&around=me", "400 bad_request"},
           {"/v1/leaderboard?seed=%ff", "422 invalid_seed"},
           {"/v1/leaderboard?seed=a&car=%ff", "422 unknown_car"},
           {"/v1/bests?seed=a&rules=old", "422 unknown_rules"},
           {"/v1/runs/abc", "404 not_found"},
           {"/v1/runs/abc/replay", "404 not_found"},
           {"/v1/runs/abc/more", "404 not_found"},
           {"/nowhere", "404 not_found"}}) {
    EXPECT_EQ(problem({"GET", target}), expected) << target;
  }
  EXPECT_EQ(problem({"DELETE", "/v1/info"}), "405 method_not_allowed");
}

TEST(OpenApi, DescribesExactlyTheRoutesThatExist) {
  std::set<std::string> described;
  std::ifstream file(MARBLES_SOURCE_DIR "/proto/openapi.yaml");
  std::string path;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("  /")) path = line.substr(2, line.size() - 3);
    if (line == "    get:") described.insert("GET " + path);
    if (line == "    post:") described.insert("POST " + path);
  }
  std::set<std::string> served;
  for (const Route& route : routes())
    served.insert(std::string(route.method) + " " + std::string(route.path));
  EXPECT_EQ(described, served);
}

}  // namespace
}  // namespace marbles::server
