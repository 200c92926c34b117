// The screens that talk to a server.

#include <gmock/gmock.h>

#include <future>

#include "client/scene/units.h"
#include "tests/scenarios/local_server.h"
#include "tests/scenarios/loopback.h"
#include "tests/scenarios/player.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class OnlineGame : public testing::Test {
 protected:
  HttpReply real(const HttpRequest& request) { return server.answer(request); }

  /// "Rival 1" is the farthest, and the last gets about 5 m.
  void add_rivals(std::int32_t count) {
    for (std::int32_t rank = 1; rank <= count; ++rank) {
      Recording recording(scenarios::rules(), "test", scenarios::glass());
      recording.play(InputLog(static_cast<std::size_t>(100 + 12 * (count - rank)), {0, full_axis, 0}));
      real({"/v1/runs", proto::sign_run(recording, Place{.seed = "test"}.category(),
                                        fmt::format("Rival {}", rank), proto::PlayerKey::generate())
                            .bytes});
    }
  }

  void connect_to(const scenarios::Loopback& there) {
    ada.game.settings().server = there.url();
    ada.game.settings().name = "Ada";
    ada.go({Mode::play, "test"});
  }

  scenarios::Scratch folder;
  scenarios::LocalServer server;
  scenarios::Loopback honest{[this](const HttpRequest& request) { return real(request); }};
  scenarios::Player ada{folder.path()};
};

TEST_F(OnlineGame, ABoardShowsTheTopAndThoseAroundThePlayerAndPagesThroughAll) {
  add_rivals(20);
  connect_to(honest);
  ada.drive(1950ms);
  ASSERT_TRUE(ada.comes_to_read("Verified: the server ranked it number 19"));
  ada.click("Boards");
  const auto names = [&] {
    std::vector<std::string> all = ada.texts();
    std::erase_if(all, [](const std::string& text) { return text != "Ada" && !text.starts_with("Rival"); });
    return fmt::format("{}", fmt::join(all, ","));
  };
  EXPECT_EQ(names(), "Rival 1,Rival 2,Rival 3,Rival 4,Rival 5,Rival 18,Ada,Rival 19");
  ada.tap({SDL_SCANCODE_PAGEDOWN});
  EXPECT_THAT(names(), testing::StartsWith("Rival 6,"));
  ada.tap({SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN});
  EXPECT_EQ(names(), "Rival 14,Rival 15,Rival 16,Rival 17,Rival 18,Ada,Rival 19,Rival 20");
  ada.click("cork");
  EXPECT_THAT(ada.reading(), HasSubstr("Nobody yet"));
}

TEST_F(OnlineGame, EntriesAreWatchedAndRacedSeveralAtOnce) {
  add_rivals(3);
  connect_to(honest);
  ada.go({Mode::boards});
  ada.click("Watch");
  EXPECT_THAT(ada.texts(), testing::IsSupersetOf({"Rival 1", "Export"}));
  ada.click("Back");
  ada.click("+");
  ada.click("Race all");
  EXPECT_THAT(ada.texts(), testing::IsSupersetOf({"Rival 1", "Rival 2"}));
  EXPECT_EQ(ada.title(), "Marbles - test - ready, with 2 ghosts");
}

TEST_F(OnlineGame, EarlierBestsGoToAChosenServerOnlyOnTheSeedsThatThePlayerAgreesTo) {
  ada.go({Mode::play, "my diary"});
  ada.drive(1s);
  ada.go({Mode::play, "test"});
  const std::int64_t distance_mm = ada.drive(2s);
  ada.click("Boards");
  ada.click("Choose a server");
  ada.type("ftp://x");
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(ada.reading(), HasSubstr("must be an address"));
  ada.key(SDL_SCANCODE_A, SDL_KEYDOWN, KMOD_LCTRL);
  ada.type(honest.url() + "/ ");
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(ada.texts(), testing::IsSupersetOf({"Send your earlier bests?", "test", "my diary"}));
  ada.click("my diary");
  ada.click("Send 1 seed");
  EXPECT_TRUE(ada.comes_to_read("you " + metres_text(distance_mm))) << ada.reading();
  EXPECT_EQ(server.ranked().size(), 1U);

  scenarios::Player again(folder.path());
  again.go({Mode::replays});
  EXPECT_THAT(again.title(), testing::EndsWith("replays")) << "it does not ask twice";
}

TEST_F(OnlineGame, AStrayEnterPublishesNothingAndARunCanStillBeSentLater) {
  ada.go({Mode::play, "test"});
  ada.drive(1s);
  connect_to(honest);
  ada.tap({SDL_SCANCODE_RETURN});
  ada.go({Mode::replays});
  ada.click("⋯");
  EXPECT_THAT(ada.reading(), HasSubstr("Local: you have not chosen to send it"));
  ada.click("Send");
  EXPECT_TRUE(ada.comes_to_read("Verified"));
}

TEST_F(OnlineGame, AOneOffServerGetsOnlyTheRunsOfThatStart) {
  for (const char* seed : {"my diary", "test"}) {
    ada.go({Mode::play, seed});
    ada.drive(2s);
  }
  ada.game.one_off_server = honest.url();
  connect_to(honest);
  ada.drive(1s);
  ASSERT_TRUE(ada.comes_to_read("Verified"));
  EXPECT_THAT(server.ranked(), testing::ElementsAre(ada.game.keeper.runs({}).front().entry.result.id));
}

TEST_F(OnlineGame, ARunIsWithdrawnAndDeletedOnlyAfterAQuestion) {
  connect_to(honest);
  ada.drive(1s);
  ASSERT_TRUE(ada.comes_to_read("Verified"));
  ada.go({Mode::replays});
  ada.click("⋯");
  for (const char* button : {"Withdraw", "Delete"}) {
    ada.click(button);
    ada.tap({SDL_SCANCODE_RETURN});
  }
  EXPECT_THAT(ada.reading(), HasSubstr("Verified"));
  ada.click("Withdraw");
  ada.click("Withdraw it");
  EXPECT_TRUE(ada.comes_to_read("Withdrawn: you took it off"));
  EXPECT_THAT(server.ranked(), testing::IsEmpty());
  ada.click("Delete");
  ada.click("Delete it");
  EXPECT_THAT(ada.reading(), HasSubstr("No runs yet"));
}

TEST_F(OnlineGame, TheServersPasswordIsNeverOnTheScreen) {
  ada.game.settings().server = "http://ada:secret@" + honest.url().substr(7);
  for (const Mode mode : {Mode::title, Mode::settings}) {
    ada.go({mode});
    EXPECT_THAT(ada.reading(), HasSubstr(honest.url()));
  }
  ada.click("Server");
  EXPECT_THAT(ada.reading(), testing::Not(HasSubstr("secret")));
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(ada.game.settings().server, HasSubstr("secret"));
}

TEST_F(OnlineGame, AServerThatHangsHoldsUpNothing) {
  std::promise<void> release;
  const scenarios::Loopback hanging([&, released = release.get_future().share()](const HttpRequest& request) {
    released.wait();
    return real(request);
  });
  connect_to(hanging);
  ada.drive(1s);
  EXPECT_THAT(ada.reading(), HasSubstr("Waiting: it is still to be sent"));
  ada.game.go({Mode::boards});
  ada.wait(1s);
  EXPECT_THAT(ada.reading(), HasSubstr("Loading…"));
  ada.key(SDL_SCANCODE_ESCAPE);
  EXPECT_THAT(ada.reading(), HasSubstr("RETIRED"));
  release.set_value();
  EXPECT_TRUE(ada.comes_to_read("Verified"));
}

TEST_F(OnlineGame, APortalAFloodOrAnotherRunIsNeverTakenForWhatWasAskedFor) {
  for (const auto& [body, board, run] : std::vector<std::array<std::string, 3>>{
           {"<html>Welcome to the hotel</html>", "not a Marbles server's", "malformed_run"},
           {std::string(2'000'000, '['), "larger than", "larger than"},
           {scenarios::signed_run().bytes, "not a Marbles server's", "sent another run"}}) {
    const scenarios::Loopback impostor([reply = HttpReply{200, body}](const HttpRequest&) { return reply; });
    ada.game.one_off_server = impostor.url();
    connect_to(impostor);
    ada.drive(1s);
    ada.click("Boards");
    EXPECT_THAT(ada.reading(), testing::AllOf(HasSubstr(board), HasSubstr("Waiting")));
    ada.go({.mode = Mode::replay, .runs = {std::string(64, 'a')}});
    EXPECT_THAT(ada.reading(), HasSubstr(run));
  }
}

TEST(Http, ARedirectToAnotherPlaceIsNamedAndNotFollowed) {
  std::atomic<int> visits = 0;
  const scenarios::Loopback other(
      [&](const HttpRequest&) { return HttpReply{200, std::to_string(++visits)}; });
  const scenarios::Loopback moved(
      [&](const HttpRequest& request) { return HttpReply{301, "", 0s, other.url() + request.target}; });
  EXPECT_THAT(text_in(fetch_info(http_to(moved.url())).answer, "detail"),
              HasSubstr("redirects to " + other.url()));
  EXPECT_EQ(visits, 0);
}

TEST(Http, ReadsRetryAfter) {
  const scenarios::Loopback busy([](const HttpRequest&) { return HttpReply{503, "", 17s}; });
  EXPECT_EQ(http_to(busy.url())({"/"})->retry_after, 17s);
}

}  // namespace
}  // namespace marbles::client
