// The screens that talk to a server.

#include <gmock/gmock.h>

#include <future>

#include "client/scene/units.h"
#include "server/telemetry/log.h"
#include "tests/scenarios/loopback.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/stores.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class OnlineGame : public testing::Test {
 protected:
  OnlineGame() { server::set_log_level(server::Level::error); }

  HttpReply real(const HttpRequest& request) {
    const server::Reply reply =
        replica.service.answer({request.body ? "POST" : "GET", request.target, request.body.value_or("")});
    return {reply->status, reply->body};
  }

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
  scenarios::Replica replica{folder.path() / "store.db"};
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

TEST_F(OnlineGame, RunsDrivenOfflineGoToAServerAsSoonAsItIsChosen) {
  ada.go({Mode::play, "test"});
  const std::int64_t distance_mm = ada.drive(2s);
  ada.click("Boards");
  ada.click("Choose a server");
  ada.type("ftp://x");
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(ada.reading(), HasSubstr("http:// or https://"));
  ada.key(SDL_SCANCODE_A, SDL_KEYDOWN, KMOD_LCTRL);
  ada.type(honest.url() + "/ ");
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_TRUE(ada.comes_to_read("you " + metres_text(distance_mm))) << ada.reading();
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
    connect_to(impostor);
    ada.drive(1s);
    ada.click("Boards");
    EXPECT_THAT(ada.reading(), testing::AllOf(HasSubstr(board), HasSubstr("Waiting")));
    ada.go({.mode = Mode::replay, .runs = {std::string(64, 'a')}});
    EXPECT_THAT(ada.reading(), HasSubstr(run));
  }
}

TEST(Http, ReadsRetryAfter) {
  const scenarios::Loopback busy([](const HttpRequest&) { return HttpReply{503, "", 17s}; });
  EXPECT_EQ(http_to(busy.url())({"/"})->retry_after, 17s);
}

}  // namespace
}  // namespace marbles::client
