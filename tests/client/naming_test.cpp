#include <gmock/gmock.h>

#include "client/library/key_file.h"
#include "tests/scenarios/local_server.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A player with a server and no name.
class Naming : public testing::Test {
 protected:
  Naming() { start(); }

  scenarios::Player& start(const std::string& seed = "first") {
    ada = std::make_unique<scenarios::Player>(home.path());
    ada->host.servers[address] = server.http();
    ada->app.settings().server = address;
    ada->go({Mode::play, seed});
    return *ada;
  }

  void put_on_the_board_as(const std::string& name) const {
    ada->click("Put it on the board");
    ada->type(name);
    ada->tap({Key::enter});
    ada->wait(2s);
  }

  /// Those of the runs in the library, newest first.
  std::vector<std::string> names() {
    std::vector<std::string> all;
    for (const LibraryEntry& entry : Library(home.path()).runs({})) all.push_back(entry.result.name);
    return all;
  }

  static constexpr const char* address = "http://club.example";
  scenarios::Scratch home;
  scenarios::LocalServer server;
  std::unique_ptr<scenarios::Player> ada;
};

TEST_F(Naming, ARunIsKeptAtOnceAndSentOnlyOnceItHasAName) {
  const std::int64_t distance_mm = ada->drive(2s);
  ada->wait(5s);
  EXPECT_THAT(names(), ElementsAre(default_name(ada->app.runs.key())));
  EXPECT_THAT(server.ranked(), IsEmpty());

  put_on_the_board_as("Ada");
  EXPECT_THAT(names(), ElementsAre("Ada"));
  const proto::Result named = Library(home.path()).runs({}).at(0).result;
  EXPECT_EQ(named.distance_mm, distance_mm);
  EXPECT_THAT(server.ranked(), ElementsAre(named.id));
  EXPECT_THAT(ada->reading(), HasSubstr("Verified: the server ranked it number 1"));

  ada->drive(3s);
  ada->wait(2s);
  EXPECT_THAT(ada->texts(), Not(Contains("Put it on the board")));
  EXPECT_THAT(server.ranked(), ElementsAre(Library(home.path()).runs({}).at(0).result.id));
}

TEST_F(Naming, TheDefaultNameIsTheSameRunAndIsNotRemovedWithIt) {
  ada->drive(2s);
  put_on_the_board_as(default_name(ada->app.runs.key()));
  EXPECT_EQ(names().size(), 1U);
  EXPECT_EQ(server.ranked().size(), 1U);
}

TEST_F(Naming, ACancelledQuestionSendsNothingAndAgainIsOneKeyAway) {
  ada->drive(2s);
  ada->tap({Key::enter});
  EXPECT_THAT(ada->title(), HasSubstr("name"));
  ada->tap({Key::escape});
  ada->wait(5s);
  EXPECT_THAT(ada->texts(), Contains("Put it on the board"));
  EXPECT_THAT(server.ranked(), IsEmpty());
  ada->tap({Key::r});
  EXPECT_THAT(ada->title(), HasSubstr("ready"));
}

TEST_F(Naming, PracticeAndOfflineRunsAskForNoName) {
  ada->key(Key::up);
  ada->wait(8s, 2s);
  ada->tap({Key::del});
  EXPECT_THAT(ada->texts(), testing::AllOf(Contains("Practice"), Not(Contains("Put it on the board"))));
  ada->app.settings().server.clear();
  ada->drive(2s);
  EXPECT_THAT(ada->texts(), testing::AllOf(Contains("Share"), Not(Contains("Put it on the board"))));
}

TEST_F(Naming, EarlierRunsAreAskedAboutOnlyOnceThereIsANameAndThenGoUnderIt) {
  ada->drive(2s);
  ada->quit();
  start("second").wait(2s);
  EXPECT_THAT(ada->title(), HasSubstr("ready"));

  ada->drive(2s);
  put_on_the_board_as("Ada");
  ASSERT_THAT(ada->title(), HasSubstr("send earlier bests?"));
  EXPECT_THAT(ada->texts(), testing::AllOf(Contains("first"), Not(Contains("second"))));
  EXPECT_EQ(server.ranked().size(), 1U);
  ada->click("Send 1 seed");
  ada->wait(5s);
  EXPECT_THAT(names(), ElementsAre("Ada", "Ada"));
  EXPECT_EQ(server.ranked().size(), 2U);
}

TEST_F(Naming, AnEarlierRunThatAnotherServerWasGivenKeepsItsName) {
  const std::string unnamed = default_name(ada->app.runs.key());
  ada->app.settings().name = unnamed;
  ada->app.one_off_server = ada->app.settings().server = "http://elsewhere.example";
  ada->drive(2s);
  ada->app.settings().name = "Ada";
  ada->app.settings().server = address;
  ada->wait(1s);
  ada->click("Send 1 seed");
  ada->wait(5s);
  EXPECT_THAT(names(), ElementsAre(unnamed));
  EXPECT_EQ(server.ranked().size(), 1U);
}

}  // namespace
}  // namespace marbles::client
