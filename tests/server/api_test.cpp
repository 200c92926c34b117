#include <gmock/gmock.h>

#include <atomic>
#include <set>
#include <sstream>
#include <thread>

#include "proto/api/daily_seed.h"
#include "server/store/runs.h"
#include "tests/server/served.h"

namespace marbles::server {
namespace {

class ApiTest : public Served {};
INSTANTIATE_TEST_SUITE_P(, ApiTest, both_stores(), testing::PrintToStringParamName());

TEST_P(ApiTest, StoresAVerifiedRunOnceAndServesItBack) {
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

TEST_P(ApiTest, TheSameRunFromManyThreadsOfTwoReplicasIsCreatedOnce) {
  const std::string file = signed_run().bytes;
  Replica other(address);
  std::atomic<int> created = 0;
  std::atomic<int> known = 0;
  {
    std::vector<std::jthread> threads;
    threads.reserve(32);
    for (int index = 0; index < 32; ++index) {
      threads.emplace_back([&, service = index % 2 == 0 ? &replica.service : &other.service] {
        const int status = service->answer({"POST", "/v1/runs", file})->status;
        created += status == 201 ? 1 : 0;
        known += status == 200 ? 1 : 0;
      });
    }
  }
  EXPECT_EQ(created, 1);
  EXPECT_EQ(known, 31);
  EXPECT_EQ(stored_rows(), 3);
}

TEST_P(ApiTest, RefusesBadRunsAndStoresNothing) {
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

TEST_P(ApiTest, APaddedOrEarlyRunIsRefusedUnlessItIsStoredAlready) {
  const std::string padded = proto::seal(proto::encode(scenarios::honest_claim({.ticks = 1})) +
                                             scenarios::bytes_field(15, std::string(261'800, 'x')),
                                         scenarios::player('a'));
  const std::string early = signed_run({.seed = "daily-2999-01-01"}).bytes;
  EXPECT_EQ(problem({"POST", "/v1/runs", padded}), "413 too_large");
  EXPECT_EQ(problem({"POST", "/v1/runs", early}), "422 not_yet");
  EXPECT_EQ(replica.metrics.simulated_ticks().Value(), 0);
  EXPECT_EQ(post(signed_run({.seed = proto::daily_seed()}).bytes).status, 201);

  for (const std::string& file : {padded, early}) {
    const proto::Result result = proto::verify_run(file).value();
    operate(add_run, result, file, std::nullopt);
    EXPECT_EQ(post(file).status, 200);
    EXPECT_EQ(ask({"GET", "/v1/runs/" + result.id + "/replay"}).body, file);
  }
}

TEST_P(ApiTest, AFailingStoreAnswers503AndKeepsNoHalfOfTheRun) {
  execute("ALTER TABLE tallies RENAME TO mislaid");
  EXPECT_EQ(problem({"POST", "/v1/runs", signed_run().bytes}), "503 storage_failed");
  EXPECT_EQ(stored_rows(), 0);
  execute("ALTER TABLE mislaid RENAME TO tallies");
  EXPECT_EQ(post(signed_run().bytes).status, 201);
}

TEST_P(ApiTest, ABoardHasEachPlayersBestFarthestFirstAndTheEarlierOnATie) {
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

TEST_P(ApiTest, FiltersRankFromOneAndBestsGiveEachCarsRecord) {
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

TEST_P(ApiTest, PagesByOffsetOrAroundAPlayer) {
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

TEST_P(ApiTest, ASeedInAQueryIsDecodedTrimmedAndComposed) {
  submit({.seed = "Caf\u00e9 a+b&'\"", .name = "'); DROP TABLE runs;--"});
  EXPECT_EQ(names("/v1/leaderboard?seed=+Cafe%CC%81+a%2Bb%26%27%22%20"), "1 '); DROP TABLE runs;--");
}

TEST_P(ApiTest, BadRequestsGetTheirCodes) {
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
           {"/v1/runs/%ff%00", "404 not_found"},
           {"/v1/runs?after=x", "400 bad_request"},
           {"/v1/players/abc", "404 not_found"},
           {"/v1/players/abc/held", "404 not_found"},
           {"/v1/players/" + std::string(64, 'a') + "/held?after=x", "400 bad_request"},
           {"/v1/seeds?sort=best", "400 bad_request"},
           {"/assets/top.html", "404 not_found"},
           {"/v1/nowhere", "404 not_found"}}) {
    EXPECT_EQ(problem({"GET", target}), expected) << target;
  }
  EXPECT_EQ(problem({"DELETE", "/v1/info"}), "405 method_not_allowed");
}

TEST_P(ApiTest, AParameterThatARouteDoesNotTakeIsNotChecked) {
  submit({.name = "Ada"});
  EXPECT_EQ(names("/v1/bests?seed=test&car=none&limit=0&offset=-1&around=x", "bests"), "1 Ada");
  EXPECT_EQ(get("/v1/runs?offset=-1").at("runs").as_array().size(), 1);
  EXPECT_EQ(problem({"GET", "/v1/runs?limit=0"}), "400 bad_request");
}

TEST_P(ApiTest, AKeptAnswerIsUsedAgainUntilAnyReplicaWrites) {
  const Request board{"GET", "/v1/leaderboard?seed=test"};
  const Reply first = replica.service.answer(board);
  EXPECT_EQ(replica.service.answer(board), first);
  Replica(address).service.answer({"POST", "/v1/runs", signed_run().bytes});
  EXPECT_EQ(names(board.target), "1 Ada");
  EXPECT_NE(ask(board).etag, first->etag);
}

TEST_P(ApiTest, APlayersBestsComeNewestFirstWithTheirRanks) {
  submit({.ticks = 300, .player = 'b'});
  submit({.name = "second"});
  submit({.seed = "other", .name = "alone"});
  submit({.ticks = 100, .name = "worse"});
  const std::string own = "/v1/players/" + scenarios::player('a').player_id();
  EXPECT_EQ(names(own, "bests"), "1 alone, 2 second");
  EXPECT_EQ(names(own + "?limit=1&offset=1", "bests"), "2 second");
  EXPECT_EQ(get(own + "?limit=1").at("total"), 2);
  EXPECT_EQ(get("/v1/players/" + scenarios::player('c').player_id()).at("total"), 0);
}

TEST_P(ApiTest, SeedsAreListedByTimeOrBySize) {
  submit({.seed = "old"});
  submit({.player = 'a', .seed = "busy"});
  submit({.player = 'b', .seed = "busy"});
  submit({.seed = "new"});
  EXPECT_EQ(seeds(), "new busy old ");
  EXPECT_EQ(seeds("?sort=played"), "busy new old ");
  EXPECT_EQ(seeds("?limit=1&offset=1"), "busy ");
  EXPECT_EQ(get("/v1/seeds?limit=2").at("more"), true);
  EXPECT_EQ(get("/v1/seeds?limit=3").at("more"), false);
}

TEST_P(ApiTest, TheServedOpenApiDescribesExactlyTheRoutesThatExist) {
  std::set<std::string> described;
  std::istringstream text(ask({"GET", "/openapi.yaml"}).body);
  std::string path;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("  /")) path = line.substr(2, line.size() - 3);
    if (const std::size_t hole = path.find('{'); hole != std::string::npos)
      path.replace(hole, path.find('}') + 1 - hole, "{id}");
    if (line == "    get:") described.insert("GET " + path);
    if (line == "    delete:") described.insert("DELETE " + path);
    if (line == "    post:") described.insert("POST " + path);
  }
  std::set<std::string> served;
  for (const Endpoint& endpoint : endpoints())
    served.insert(std::string(endpoint.method) + " " + std::string(endpoint.path));
  EXPECT_EQ(described, served);
}

TEST_P(ApiTest, APageSpellsOutWhatCannotBeSeenInItsSeed) {
  const Response page = ask({"GET", "/board?seed=4%C2%A08%2015"});
  EXPECT_NE(page.body.find("<bdi>4&lt;U+00A0&gt;8 15</bdi>"), std::string::npos);
}

}  // namespace
}  // namespace marbles::server
