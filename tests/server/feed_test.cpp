#include <gmock/gmock.h>

#include "server/store/copy.h"
#include "server/store/moderation.h"
#include "tests/server/served.h"

namespace marbles::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Keeps its cursor, and tells runs apart by their ticks.
struct FeedReader {
  std::vector<std::int64_t> read_on(Replica& from) {
    std::vector<std::int64_t> ticks;
    for (std::string last = "none"; cursor != last;) {
      last = cursor;
      const json::value page =
          json::parse(from.service.answer({"GET", "/v1/runs?limit=2&after=" + cursor})->body);
      EXPECT_LE(page.at("runs").as_array().size(), 2);
      for (const json::value& run : page.at("runs").as_array()) ticks.push_back(run.at("ticks").as_int64());
      cursor = page.at("next").as_string();
    }
    return ticks;
  }

  std::string cursor;
};

class FeedTest : public Served {
 protected:
  FeedReader reader;
};
INSTANTIATE_TEST_SUITE_P(, FeedTest, both_stores(), testing::PrintToStringParamName());

TEST_P(FeedTest, GivesEveryRunOnceInTheOrderStored) {
  for (const std::int32_t ticks : {100, 50, 150}) submit({.ticks = ticks});
  EXPECT_THAT(reader.read_on(replica), ElementsAre(100, 50, 150));
  submit({.ticks = 70});
  EXPECT_THAT(reader.read_on(replica), ElementsAre(70));
}

TEST_P(FeedTest, AReaderMissesNothingThatIsStoredAfterARestore) {
  submit({.ticks = 10});
  const std::string backup = stores.new_address(GetParam());
  {
    Database copy(backup, Opening::fill);
    copy_store(replica.database, copy);
  }
  submit({.ticks = 20});
  submit({.ticks = 30});
  EXPECT_THAT(reader.read_on(replica), ElementsAre(10, 20, 30));

  Replica restored(backup);
  for (const std::int32_t ticks : {40, 20})
    restored.service.answer({"POST", "/v1/runs", signed_run({.ticks = ticks}).bytes});
  EXPECT_THAT(reader.read_on(restored), ElementsAre(40, 20));
}

TEST_P(FeedTest, RunsThatComeBackReachAReaderWhoHadPassedThem) {
  const std::string bo = scenarios::player('b').player_id();
  for (const std::int32_t ticks : {10, 20, 30}) submit({.ticks = ticks, .player = 'b'});
  submit({.ticks = 40, .seed = "secret"});
  submit({.ticks = 50, .player = 'b', .seed = "secret"});
  submit({.ticks = 60});
  operate(set_banned, bo, true);
  operate(set_hidden, "secret", true);
  EXPECT_THAT(reader.read_on(replica), ElementsAre(60));

  operate(set_banned, bo, false);
  submit({.ticks = 70});
  EXPECT_THAT(reader.read_on(replica), ElementsAre(10, 20, 30, 70));
  operate(set_hidden, "secret", false);
  EXPECT_THAT(reader.read_on(replica), ElementsAre(40, 50));
  EXPECT_THAT(FeedReader().read_on(replica), ElementsAre(60, 10, 20, 30, 70, 40, 50));

  operate(set_banned, bo, false);
  EXPECT_THAT(reader.read_on(replica), IsEmpty());
  EXPECT_EQ(operate(remove_player, bo), 4);
  EXPECT_THAT(FeedReader().read_on(replica), ElementsAre(60, 70, 40));
}

}  // namespace
}  // namespace marbles::server
