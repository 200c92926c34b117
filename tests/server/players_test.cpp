#include "server/store/players.h"

#include <gmock/gmock.h>

#include "server/store/moderation.h"
#include "server/store/runs.h"
#include "tests/server/served.h"

namespace marbles::server {
namespace {

/// Finding two keys whose ids start alike would take a test too long, so their runs are put in the store.
class ShortIdTest : public Served {
 protected:
  ShortIdTest() {
    const proto::RunFile run = signed_run();
    for (const std::string& player : {first, second}) {
      proto::Result result = run.result;
      result.id = result.player = player;
      replica.database.write([&](Connection& store) { add_run(store, result, run.bytes, std::nullopt); });
    }
  }

  const std::string first = "abcdef12" + std::string(56, '0');
  const std::string second = "abcdef12" + std::string(56, 'f');
};

INSTANTIATE_TEST_SUITE_P(, ShortIdTest, both_stores(), testing::PrintToStringParamName());

TEST_P(ShortIdTest, OneThatFitsTwoPlayersOffersBoth) {
  EXPECT_THAT(
      ask({"GET", "/players/abcdef12"}).body,
      testing::AllOf(testing::HasSubstr("/players/" + first), testing::HasSubstr("/players/" + second)));
  EXPECT_EQ(ask({"GET", "/players/abcdef12f"}).status, 302);
  EXPECT_EQ(ask({"GET", "/players/abcdef13"}).status, 404);
  EXPECT_EQ(ask({"GET", "/players/abcdef1"}).status, 404);
}

TEST_P(ShortIdTest, ABannedPlayerIsFoundOnlyByTheOperator) {
  operate(set_banned, second, true);
  EXPECT_THAT(operate(players_starting_with, "ABCDEF12", PlayerSet::ranked), testing::ElementsAre(first));
  EXPECT_THAT(operate(players_starting_with, "ABCDEF12", PlayerSet::known),
              testing::ElementsAre(first, second));
}

}  // namespace
}  // namespace marbles::server
