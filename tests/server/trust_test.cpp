#include "server/store/moderation.h"
#include "tests/server/served.h"

namespace marbles::server {
namespace {

class TrustTest : public Served {
 protected:
  const std::string board = "/v1/leaderboard?seed=test";
  const std::string ada = scenarios::player('a').player_id();
};
INSTANTIATE_TEST_SUITE_P(, TrustTest, both_stores(), testing::PrintToStringParamName());

TEST_P(TrustTest, TheFirstToSubmitATrajectoryOwnsIt) {
  const json::object original = submit({.ticks = 900, .driver = "human"});
  const json::object copy = submit({.ticks = 800, .player = 'b', .driver = "human", .name = "Bo"});
  EXPECT_EQ(copy.at("status"), 409);
  EXPECT_EQ(copy.at("original_run_id"), original.at("id"));
  EXPECT_EQ(refusal({.ticks = 1000, .player = 'b', .driver = "bot"}), "409 copied_run");
  EXPECT_EQ(stored_rows(), 3);
  EXPECT_EQ(submit({.ticks = 1000, .driver = "human"}).at("personal_best"), true) << "its owner may go on";
}

TEST_P(TrustTest, BotsMayCoincideButNoPersonWithABot) {
  submit({.ticks = 900});
  submit({.ticks = 900, .player = 'b', .name = "Bo"});
  EXPECT_EQ(refusal({.ticks = 900, .player = 'c', .driver = "human"}), "409 copied_run");
  EXPECT_EQ(names(board), "1 Ada, 2 Bo");
}

TEST_P(TrustTest, RemovingAThiefsRunFreesTheTrajectory) {
  submit({.ticks = 900, .player = 'b', .driver = "human"});
  EXPECT_EQ(operate(remove_player, scenarios::player('b').player_id()), 1);
  EXPECT_EQ(post(signed_run({.ticks = 900, .driver = "human"}).bytes).status, 201);
}

TEST_P(TrustTest, ARemovedRunGivesWayToTheNextBestAndStaysRemoved) {
  submit({.ticks = 100, .name = "Ada I"});
  submit({.ticks = 200, .player = 'b', .name = "Bo"});
  const std::string id(submit({.ticks = 300, .name = "Ada II"}).at("id").as_string());
  EXPECT_EQ(names(board), "1 Ada II, 2 Bo");
  EXPECT_EQ(operate(remove_run, id), 1);
  EXPECT_EQ(names(board), "1 Bo, 2 Ada I");
  EXPECT_EQ(problem({"GET", "/v1/runs/" + id + "/replay"}), "404 not_found");
  EXPECT_EQ(refusal({.ticks = 300, .name = "Ada II"}), "410 removed");
  EXPECT_EQ(operate(remove_run, id), 0);
}

TEST_P(TrustTest, ARemovedPlayerLeavesNothingButMayStartAgain) {
  submit({.ticks = 100});
  submit({.seed = "other"});
  EXPECT_EQ(operate(remove_player, ada), 2);
  EXPECT_EQ(stored_rows(), 0);
  EXPECT_EQ(seeds(), "");
  EXPECT_EQ(refusal({.ticks = 100}), "410 removed");
  EXPECT_EQ(submit({.ticks = 101}).at("rank"), 1);
}

TEST_P(TrustTest, ABanHidesAPlayerEverywhereUntilItIsLifted) {
  const std::string id(submit({.ticks = 300}).at("id").as_string());
  submit({.seed = "hers alone"});
  submit({.player = 'b', .name = "Bo"});
  EXPECT_TRUE(operate(set_banned, ada, true));
  EXPECT_FALSE(operate(set_banned, ada, true));
  EXPECT_EQ(names(board), "1 Bo");
  EXPECT_EQ(seeds(), "test ");
  EXPECT_EQ(get("/v1/players/" + ada).at("total"), 0);
  EXPECT_EQ(get("/v1/runs").at("runs").as_array().size(), 1);
  EXPECT_EQ(problem({"GET", "/v1/runs/" + id}), "404 not_found");
  EXPECT_EQ(problem({"GET", "/v1/runs/" + id + "/replay"}), "404 not_found");
  EXPECT_EQ(refusal({.ticks = 300}), "403 banned");
  EXPECT_EQ(refusal({.ticks = 400}), "403 banned");

  EXPECT_TRUE(operate(set_banned, ada, false));
  EXPECT_EQ(names(board), "1 Ada, 2 Bo");
}

TEST_P(TrustTest, AHiddenSeedIsInNoListButKeepsItsBoard) {
  const std::string seed = "unspeakable";
  submit({.seed = seed});
  const auto mentions = [&] {
    int count = 0;
    for (const std::string& list :
         std::vector<std::string>{"/", "/v1/seeds", "/v1/runs", "/v1/players/" + ada, "/players/" + ada}) {
      count += ask({"GET", list}).body.find(seed) != std::string::npos ? 1 : 0;
    }
    return count;
  };
  operate(set_hidden, seed, true);
  EXPECT_EQ(mentions(), 0);
  EXPECT_EQ(names("/v1/leaderboard?seed=" + seed), "1 Ada");
  operate(set_hidden, seed, false);
  EXPECT_EQ(mentions(), 5);
}

}  // namespace
}  // namespace marbles::server
