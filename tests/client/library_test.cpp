#include <gmock/gmock.h>

#include "client/library/files.h"
#include "client/library/key_file.h"
#include "client/online/rounds.h"
#include "client/online/status.h"
#include "tests/scenarios/stores.h"

namespace marbles::client {
namespace {

namespace fs = std::filesystem;
using scenarios::Scratch;
using scenarios::signed_run;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

TEST(PlayerKeyFile, IsMadeOnceAndForItsOwnerAlone) {
  const Scratch home;
  const std::string id = load_key(home.path()).player_id();
  EXPECT_EQ(load_key(home.path()).player_id(), id);
  EXPECT_EQ(fs::status(home.path() / "player.key").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(home.path()), {}), 1);
}

TEST(PlayerKeyFile, SurvivesAnEditorButIsNeverReplacedWhenDamaged) {
  const Scratch home;
  const fs::path file = home.path() / "player.key";
  write_file(file, "\xEF\xBB\xBF " + std::string(64, 'A') + " \r\n\r\n");
  EXPECT_EQ(load_key(home.path()).player_id(), scenarios::player('a').player_id());
  write_file(file, "abcd");
  EXPECT_THAT([&] { load_key(home.path()); }, ThrowsMessage<std::runtime_error>(HasSubstr("64 hex digits")));
  EXPECT_EQ(read_file(file, 100), "abcd");
}

/// The real API, without the network.
class LocalServer {
 public:
  Http http() {
    return [this](const HttpRequest& request) -> tl::expected<HttpReply, std::string> {
      const server::Reply reply =
          replica_.service.answer({request.body ? "POST" : "GET", request.target, request.body.value_or("")});
      return HttpReply{reply->status, reply->body};
    };
  }

 private:
  Scratch folder_;
  scenarios::Replica replica_{folder_.path() / "store.db"};
};

class OutboxTest : public testing::Test {
 protected:
  std::string add(const scenarios::RunOrder& order) {
    const proto::RunFile run = signed_run(order);
    library.add(run);
    return run.result.id;
  }

  std::vector<std::string> deliver(const Http& http) {
    std::vector<std::string> verdicts;
    deliver_outbox(library, "url", http, [&](const std::string& id, const Verdict& verdict) {
      verdicts.push_back(id + " " + std::string(name_of(verdict.outcome)));
    });
    return verdicts;
  }

  /// The server identifies itself, but something else answers for the runs.
  Http answering_posts(std::int64_t status, const std::string& body) {
    return [http = server.http(), reply = HttpReply{status, body}](const HttpRequest& request) {
      return request.body ? reply : http(request);
    };
  }

  Scratch home;
  Library library{home.path()};
  LocalServer server;
};

TEST_F(OutboxTest, SendsOnlyTheBestOfEachCarAndOnlyOnce) {
  add({.ticks = 100});
  const std::string best = add({.ticks = 200});
  add({.ticks = 200});
  add({.ticks = 150});
  const std::string cork = add({.ticks = 50, .car = "cork"});
  EXPECT_THAT(deliver(server.http()), ElementsAre(best + " accepted", cork + " accepted"));
  EXPECT_THAT(deliver(server.http()), IsEmpty());
  const std::string better = add({.ticks = 300});
  EXPECT_THAT(deliver(server.http()), ElementsAre(better + " accepted"));
}

TEST_F(OutboxTest, OneServerDoesNotUseUpAnothersRuns) {
  const std::string id = add({});
  deliver(server.http());
  LocalServer another;
  EXPECT_THAT(deliver(another.http()), ElementsAre(id + " accepted"));
}

TEST_F(OutboxTest, ARunKeepsWaitingUntilThereIsARealVerdict) {
  const std::string id = add({});
  EXPECT_THAT(deliver([](const HttpRequest&) { return tl::unexpected<std::string>("down"); }),
              ElementsAre(" waiting"));
  for (const auto& [status, body] :
       std::vector<std::pair<int, std::string>>{{200, "<html>Welcome to the hotel</html>"},
                                                {201, R"({"id": "another run"})"},
                                                {403, "Forbidden"},
                                                {403, R"({"code": "waf_block", "detail": "x"})"},
                                                {404, R"({"code": "not_found", "detail": "x"})"},
                                                {422, R"({"code": "unknown_rules", "detail": "x"})"},
                                                {503, R"({"code": "busy", "detail": "x"})"}}) {
    EXPECT_THAT(deliver(answering_posts(status, body)), ElementsAre(id + " waiting")) << body;
  }
  EXPECT_THAT(deliver(server.http()), ElementsAre(id + " accepted"));
}

TEST_F(OutboxTest, ALibraryThatCannotBeWrittenStillSendsEveryRun) {
  add({});
  add({.car = "cork"});
  SQLite::Database((home.path() / "library.db").string(), SQLite::OPEN_READWRITE)
      .exec("CREATE TRIGGER broken BEFORE INSERT ON deliveries BEGIN SELECT raise(ABORT, 'read-only'); END");
  std::int32_t sent = 0;
  EXPECT_THAT(
      [&] {
        deliver_outbox(library, "url", server.http(), [&](const std::string&, const Verdict&) { ++sent; });
      },
      ThrowsMessage<std::runtime_error>(HasSubstr("library.db")));
  EXPECT_EQ(sent, 2);
}

TEST(Board, WithNonsenseForEntriesIsNotOurs) {
  const Http http = [](const HttpRequest&) { return HttpReply{200, R"({"entries": [1, {"rank": "x"}]})"}; };
  EXPECT_EQ(text_in(fetch_board(http, {}).answer, "code"), "not_ours");
}

TEST_F(OutboxTest, ARefusedRunIsNotSentAgainButStaysInTheLibrary) {
  const std::string id = add({});
  EXPECT_THAT(deliver(answering_posts(422, R"({"code": "diverged", "detail": "x"})")),
              ElementsAre(id + " refused"));
  EXPECT_THAT(deliver(server.http()), IsEmpty());
  EXPECT_EQ(library.file_of(id), signed_run().bytes);
}

TEST_F(OutboxTest, TheNextBestTakesThePlaceOfARefusedOneAndAnImportIsNeverSent) {
  const std::string second = add({.ticks = 100});
  add({.ticks = 200});
  library.add_import(signed_run({.player = 'b'}));
  deliver(answering_posts(409, R"({"code": "copied_run", "detail": "x"})"));
  EXPECT_THAT(deliver(server.http()), ElementsAre(second + " accepted"));
}

TEST_F(OutboxTest, EachRunSaysHowItStandsAndWhy) {
  add({.ticks = 100});
  add({.ticks = 200});
  deliver(server.http());
  add({.car = "cork"});
  deliver(answering_posts(422, R"({"code": "diverged", "detail": "in second 3"})"));
  add({.car = "steel"});
  library.add_import(signed_run({.player = 'b'}));
  const auto statuses = [&](const std::string& url) {
    std::vector<std::string> all;
    for (const LibraryEntry& entry : library.runs({}, url)) {
      const Status status = status_of(entry, !url.empty());
      all.push_back(std::string(name_of(status.kind)) + ": " + status.why);
    }
    return all;
  };
  EXPECT_THAT(statuses("url"), ElementsAre("local: it is another player's", "waiting: it is still to be sent",
                                           "refused: in second 3", "verified: the server ranked it number 1",
                                           "local: only your bests are sent"));
  EXPECT_THAT(statuses("another url"), testing::Contains("waiting: it is still to be sent").Times(3));
}

TEST_F(OutboxTest, RetriesBackOffAndARetryAfterHoldsAcrossARestart) {
  using namespace std::chrono_literals;
  add({});
  add({.car = "cork"});
  std::int32_t posts = 0;
  std::optional<HttpReply> refusal = HttpReply{503, R"({"code": "busy", "detail": "x"})"};
  const Http http = [&, real = server.http()](const HttpRequest& request) {
    posts += request.body ? 1 : 0;
    return request.body && refusal ? *refusal : real(request);
  };
  const OnVerdict ignore = [](const std::string&, const Verdict&) {};
  const std::chrono::sys_seconds noon{1'000'000s};
  Rounds rounds(home.path(), "url", http);
  for (const auto wait : {5s, 10s, 20s, 40s, 80s, 160s, 300s, 300s})
    EXPECT_EQ(rounds.make(noon, ignore), wait);

  posts = 0;
  refusal->retry_after = 1'000'000s;
  EXPECT_EQ(rounds.make(noon, ignore), 1h);
  refusal.reset();
  Rounds restarted(home.path(), "url", http);
  EXPECT_EQ(restarted.make(noon + 50min, ignore), 10min);
  EXPECT_EQ(posts, 1);
  EXPECT_EQ(restarted.make(noon + 1h, ignore), std::nullopt);
  EXPECT_EQ(posts, 3);
}

}  // namespace
}  // namespace marbles::client
