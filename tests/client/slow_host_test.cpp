#include <gmock/gmock.h>

#include "client/library/files.h"
#include "client/screens/watch_screen.h"
#include "tests/scenarios/local_server.h"
#include "tests/scenarios/player.h"

// What the player sees when the disk and the network are slow, and replies come late or never.

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using scenarios::ScriptedHost;
using testing::HasSubstr;

constexpr const char* club = "http://club.example";

class SlowHost : public testing::Test {
 protected:
  SlowHost() {
    ada.host.servers[club] = server.http();
    ada.host.network_delay = ada.host.disk_delay = ScriptedHost::always(1s);
    ada.app.settings().server = club;
    ada.app.settings().name = "Ada";
    ada.app.settings().taught = true;
  }

  scenarios::Scratch folder;
  std::filesystem::path home = folder.path() / "home";
  scenarios::LocalServer server;
  scenarios::Player ada{home};
};

TEST_F(SlowHost, NoFrameWaitsForTheDiskOrTheNetworkOrTouchesTheDataFolder) {
  // Outside the storage's jobs a plain file stands in the folder's place, so a frame that used it would fail.
  const std::filesystem::path away = folder.path() / "away";
  const auto hide = [&] {
    rename(home, away);
    write_file(home, "");
  };
  hide();
  ada.host.around_disk = [&](const std::function<void()>& work) {
    remove(home);
    rename(away, home);
    work();
    hide();
  };
  ada.go({Mode::play, "slow"});
  for (const int seconds : {3, 2, 1}) {
    ada.drive(seconds * 1s);
    EXPECT_NEAR(ada.state().tick, seconds * 60, 1) << "with the last run still on its way";
  }
  ada.tap({Key::m});
  ada.wait(60s);
  EXPECT_THAT(ada.reading(), HasSubstr("Local: only your bests are sent"));
  ada.click("Replay");
  EXPECT_THAT(ada.reading(), HasSubstr("Loading…"));
  ada.wait(5s);
  ada.tap({Key::e});
  for (const Mode mode : {Mode::garage, Mode::replays, Mode::boards}) {
    ada.go({mode});
    ada.wait(15s);
    EXPECT_THAT(ada.reading(), testing::ContainsRegex(" [1-9][.0-9]* m"));
  }
  ada.quit();
  EXPECT_EQ(server.ranked().size(), 1U);
  EXPECT_EQ(Library(away).runs({}).size(), 3U);
  EXPECT_TRUE(load_settings(away).muted);
  EXPECT_FALSE(is_empty(away / "exports"));
}

TEST_F(SlowHost, ARunUnderWayIsSavedEvenIfTheFramesEndWithNoQuitEvent) {
  ada.go({Mode::play, "slow"});
  ada.key(Key::up);
  ada.wait(5s);
  ada.host.wait(ada.app.finish());
  EXPECT_EQ(Library(home).runs({}).size(), 1U);
}

TEST_F(SlowHost, ALateBoardIsNeverShownUnderAnotherCar) {
  server.answer({"/v1/runs", scenarios::signed_run({.driver = "human", .name = "Glassy"}).bytes});
  ada.go({Mode::boards, "test"});
  ada.wait(500ms);
  ada.host.network_delay = ScriptedHost::always(100ms);
  ada.click("cork");
  ada.wait(5s);
  EXPECT_THAT(ada.reading(), testing::AllOf(HasSubstr("Nobody yet"), testing::Not(HasSubstr("Glassy"))));
}

TEST_F(SlowHost, AReplayThatArrivesAfterItsScreenWasLeftOpensNothing) {
  const proto::RunFile run = scenarios::signed_run();
  server.answer({"/v1/runs", run.bytes});
  ada.go({Mode::title, "here"});
  ada.wait(20s);
  ada.go({.mode = Mode::replay, .runs = {run.result.id}});
  ada.wait(1500ms);
  ada.click("Cancel");
  ada.wait(10s);
  EXPECT_THAT(server.take_requests(), testing::Contains(HasSubstr("/replay")));
  EXPECT_EQ(ada.title(), "Marbles - here");
}

TEST_F(SlowHost, AResultNeverShowsTheStandingOfTheRunBefore) {
  ada.go({Mode::play, "slow"});
  ada.drive(2s);
  ada.wait(3s);
  ada.drive(1s);
  for (int second = 0; second < 40; ++second, ada.wait(1s))
    ASSERT_THAT(ada.reading(), testing::Not(HasSubstr("Verified")));
  EXPECT_THAT(ada.reading(), HasSubstr("only your bests are sent"));
}

TEST_F(SlowHost, AScreenThatAsksForItGoesOnUnderAnother) {
  struct LiveRace : WatchScreen {
    using WatchScreen::WatchScreen;
    [[nodiscard]] bool runs_when_covered() const override { return true; }
  };
  const Destination watch{Mode::watch, "live"};
  const auto ticks_under_settings = [&](const std::shared_ptr<WatchScreen>& screen) {
    ada.app.show(watch, screen);
    ada.go({Mode::settings});
    ada.wait(4s);
    return screen->watched().race().tick();
  };
  EXPECT_EQ(ticks_under_settings(std::make_shared<LiveRace>(ada.app, race_at(ada.app, watch))), 60);
  EXPECT_EQ(ticks_under_settings(std::make_shared<WatchScreen>(ada.app, race_at(ada.app, watch))), 0);
}

TEST(RandomPlayer, LosesNoRunAndEndsOnTheBoardWhateverComesLateOrFails) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const scenarios::Scratch home;
    scenarios::LocalServer server;
    scenarios::Player ada(home.path());
    bool is_flaky = true;
    ada.host.network_delay = ada.host.disk_delay =
        ada.host.job_delay = [&] { return rng.between(0, 6) * 50ms; };
    ada.host.servers[club] = [&](const HttpRequest& request) -> HttpResult {
      HttpReply reply = server.answer(request);
      if (is_flaky && rng.chance(30)) return tl::unexpected<std::string>("the reply was lost");
      return reply;
    };
    ada.app.settings().server = club;
    ada.app.settings().name = "Ada";
    constexpr int runs = 5;
    for (int run = 0; run < runs; ++run) {
      ada.go({Mode::title});
      ada.go({Mode::play, "random", "glass"});
      ada.drive((rng.between(2, 6) * runs + run) * 50ms);  // No two alike, which would be one run.
      ada.go({rng.pick(std::array{Mode::boards, Mode::replays, Mode::garage})});
      ada.wait(rng.between(0, 20) * 50ms);
      ada.tap({rng.pick(std::array{Key::escape, Key::page_down, Key::down})});
    }
    is_flaky = false;
    ada.wait(400s, 250ms);
    ada.quit();
    Library library(home.path());
    EXPECT_EQ(std::ssize(library.runs({})), runs);
    const proto::Result best =
        library.best(Destination{.seed = "random"}.category()).value_or(proto::Result{});
    EXPECT_THAT(server.ranked(), testing::ElementsAre(best.id));
  }
}

}  // namespace

}  // namespace marbles::client
