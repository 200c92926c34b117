// Links and files, from one player's game to another's.

#include <gmock/gmock.h>

#include "client/app/link.h"
#include "client/library/files.h"
#include "client/library/key_file.h"
#include "tests/scenarios/layout_check.h"
#include "tests/scenarios/local_server.h"
#include "tests/scenarios/player.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* ada_server = "https://club.example";

class TwoPlayers : public testing::Test {
 protected:
  TwoPlayers() {
    for (scenarios::Player* player : {&ada, &bob}) {
      player->host.servers[ada_server] = server.http();
      player->go({Mode::title, "home"});
    }
    ada.app.settings().name = "Ada";
    bob.app.settings().name = "Bob";
  }

  /// Ada drives, and shares the run. Gives what she would paste.
  std::string challenge() {
    ada.go({Mode::play, "shared", "cork"});
    ada.drive(3s);
    ada.wait(1s);
    ada.app.share_run(ada.host.wait(ada.app.runs.list({})).front().entry.result.id);
    ada.wait(100ms);
    return ada.host.copied;
  }

  static void open(scenarios::Player& player, const std::string& text) {
    player.send({.type = EventType::link, .text = text.substr(text.rfind(' ') + 1)});
  }

  static void drop(scenarios::Player& player, const std::filesystem::path& file) {
    player.send({.type = EventType::file_drop, .text = file});
  }

  static void expect_sound_layout(scenarios::Player& player) {
    for (const Display& display : scenarios::usual_displays) {
      const Form form = player.at<MenuScreen>().form_for(display);
      EXPECT_THAT(scenarios::layout_faults(form), testing::IsEmpty()) << scenarios::name_of(display);
      EXPECT_THAT(scenarios::cut_texts(form.overlay), testing::IsEmpty()) << scenarios::name_of(display);
    }
  }

  scenarios::Scratch folder;
  scenarios::LocalServer server;
  scenarios::Player ada{folder.path() / "ada"};
  scenarios::Player bob{folder.path() / "bob"};
};

TEST_F(TwoPlayers, WithNoServerAChallengeHoldsTheRunItself) {
  const std::string text = challenge();
  EXPECT_THAT(
      text, testing::MatchesRegex("Beat my [0-9]+ m on shared in Marbles: marbles://play.*&run=TVJVT[^&]*"));
  bob.host.copied = text;
  bob.send({.type = EventType::key_down, .key = Key::v, .control = true});
  EXPECT_THAT(bob.title(), HasSubstr("shared - ready, with 1 ghost"));
  EXPECT_EQ(bob.app.here().car, "cork");
  EXPECT_THAT(text, testing::EndsWith(bob.app.address()));
}

TEST_F(TwoPlayers, AVerifiedRunGoesByItsIdAndItsServerIsOfferedButNotContactedUnasked) {
  ada.app.settings().server = ada_server;
  const std::string text = challenge();
  EXPECT_THAT(text,
              testing::EndsWith("&ghost=" + server.ranked().at(0) + "&server=https%3A%2F%2Fclub.example"));
  server.take_requests();

  open(bob, text);
  EXPECT_THAT(bob.reading(), HasSubstr("Join this server? club.example"));
  expect_sound_layout(bob);
  bob.click("No");
  EXPECT_THAT(server.take_requests(), testing::IsEmpty());

  open(bob, text);
  bob.click("Fetch the run");
  EXPECT_THAT(bob.title(), HasSubstr("with 1 ghost"));
  EXPECT_EQ(bob.app.settings().server, "");

  bob.go({Mode::title});
  open(bob, text);
  bob.click("Join");
  bob.drive(2s);
  bob.wait(1s);
  EXPECT_EQ(server.ranked().size(), 2);
}

TEST_F(TwoPlayers, ARunThatTheServerLacksSoFarIsHeldInTheLink) {
  ada.app.settings().server = "https://away.example";
  EXPECT_THAT(challenge(), testing::ContainsRegex("&run=TVJVT.*&server=https%3A%2F%2Faway.example$"));
}

TEST_F(TwoPlayers, NobodyIsAskedToJoinAServerOnTheSendersOwnComputer) {
  ada.host.servers[ada.app.settings().server = "http://127.0.0.1:8080"] = server.http();
  open(bob, challenge());
  EXPECT_THAT(bob.title(), HasSubstr("with 1 ghost"));
}

TEST_F(TwoPlayers, LCopiesOnesOwnBestAndNeverTheLinkOfAFriend) {
  ada.app.settings().server = ada_server;
  open(bob, challenge());
  bob.click("Fetch the run");
  bob.tap({Key::l});
  EXPECT_EQ(bob.host.copied, link_of({Mode::play, "shared", "cork"}));

  bob.drive(2s);
  bob.tap({Key::l});
  const Destination shared = destination_at(bob.host.copied).value();
  EXPECT_THAT(shared.runs,
              testing::ElementsAre(bob.host.wait(bob.app.runs.list({})).front().entry.result.id));
  EXPECT_EQ(shared.server, "");
}

TEST_F(TwoPlayers, TheDesktopLinksToTheServersPageIfItHasOne) {
  ada.host.servers[ada_server] = [&](const HttpRequest& request) {
    return request.target == "/v1/info" ? HttpReply{200, R"({"server_id": "x", "features": ["web"]})"}
                                        : server.answer(request);
  };
  ada.app.settings().server = ada_server;
  const std::string text = challenge();
  EXPECT_THAT(text, HasSubstr(": https://club.example/play/#play?seed=shared"));
  open(bob, text);
  EXPECT_THAT(bob.reading(), HasSubstr("Join this server? club.example"));
}

TEST_F(TwoPlayers, AServersOwnPageReachesNoOtherServer) {
  ada.app.settings().server = ada_server;
  const std::string text = challenge();
  server.take_requests();
  bob.host.own_traits = {.page = "https://own.example/play/", .server = "https://own.example"};
  const Settings before = bob.app.settings();
  open(bob, text);
  EXPECT_THAT(bob.reading(), HasSubstr("only its own server"));
  expect_sound_layout(bob);
  EXPECT_THAT(server.take_requests(), testing::IsEmpty());
  EXPECT_EQ(bob.app.settings(), before);
}

TEST_F(TwoPlayers, GoingBackToAnOpenScreenKeepsItAsItWas) {
  ada.go({Mode::play, "back"});
  const std::int64_t distance_mm = ada.drive(2s);
  const std::string address = ada.app.address();
  ada.go({Mode::boards});
  EXPECT_THAT(ada.app.address(), StartsWith("marbles://boards?seed=back"));
  open(ada, address);
  EXPECT_EQ(ada.state().progress.distance_mm, distance_mm);
}

TEST_F(TwoPlayers, AKeyAndRunsMoveAsFilesAndTheKeyOnlyAfterAQuestion) {
  challenge();
  ada.app.offer_run(ada.host.wait(ada.app.runs.list({})).front().entry.result.id);
  ada.go({Mode::data});
  ada.host.own_traits = {
      .picks_files = true,
      .storage_risk = "This browser may clear your key and runs when it is short of space."};
  expect_sound_layout(ada);
  ada.click("Save my key");
  std::map<std::string, std::filesystem::path> files;
  for (const auto& file : std::filesystem::directory_iterator(folder.path() / "ada" / "exports"))
    files[file.path().extension()] = file;
  EXPECT_EQ(status(files.at(".key")).permissions() & std::filesystem::perms::others_all,
            std::filesystem::perms::none);

  const std::string old_player = bob.app.runs.key().player_id();
  drop(bob, files.at(".key"));
  expect_sound_layout(bob);
  EXPECT_EQ(bob.app.runs.key().player_id(), old_player);
  bob.click("Use this key");
  EXPECT_EQ(bob.app.runs.key().player_id(), ada.app.runs.key().player_id());
  EXPECT_EQ(load_key(folder.path() / "bob").player_id(), ada.app.runs.key().player_id());
  EXPECT_TRUE(find_key(folder.path() / "bob", old_player));

  drop(bob, files.at(".mrun"));
  drop(bob, files.at(".mrun"));
  EXPECT_THAT(bob.reading(), HasSubstr("1 run added, and 1 here already"));
  EXPECT_TRUE(bob.host.wait(bob.app.runs.best(Destination{Mode::play, "shared", "cork"}.category())));
}

TEST_F(TwoPlayers, AFileThatIsNoKeyChangesNothing) {
  write_file(folder.path() / "notes.key", "a presentation");
  drop(bob, folder.path() / "notes.key");
  EXPECT_THAT(bob.reading(), HasSubstr("is not a key"));
  EXPECT_THAT(bob.reading(), Not(HasSubstr("Use this key")));
}

}  // namespace
}  // namespace marbles::client
