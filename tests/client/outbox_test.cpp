#include <gmock/gmock.h>

#include "client/library/key_file.h"
#include "client/online/rounds.h"
#include "client/online/status.h"
#include "server/store/moderation.h"
#include "tests/scenarios/local_server.h"

namespace marbles::client {
namespace {

using scenarios::LocalServer;
using scenarios::Scratch;
using scenarios::signed_run;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

class OutboxTest : public testing::Test {
 protected:
  OutboxTest() { import_key(home.path(), scenarios::player('a')); }

  std::string add(const scenarios::RunOrder& order) {
    const proto::RunFile run = signed_run(order);
    library.add(run);
    return run.result.id;
  }

  std::vector<std::string> deliver(const Http& http, Consent consent = Consent::all_runs) {
    verdicts.clear();
    Outbox outbox(home.path(), {"url", consent}, http, [&](const Report& report) {
      verdicts.push_back(report.run_id + " " + std::string(name_of(report.verdict.outcome)));
    });
    outbox.compare();
    outbox.withdraw();
    outbox.submit();
    (void)outbox.finish();
    return verdicts;
  }

  void withdraw(const std::string& id) {
    record.wish({id, scenarios::player('a').player_id()}, Wish::withdraw);
  }

  std::string status(const std::string& id) {
    return std::string(name_of(status_of(library.runs({id}, {"url"}).at(0), {"url"}).kind));
  }

  /// The server identifies itself, but something else answers for the runs.
  Http answering_posts(std::int64_t status, const std::string& body) {
    return [http = server.http(), reply = HttpReply{status, body}](const HttpRequest& request) {
      return request.body ? reply : http(request);
    };
  }

  Scratch home;
  Library library{home.path()};
  ServerRecord record{library, "url"};
  LocalServer server;
  std::vector<std::string> verdicts;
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
  EXPECT_THAT([&] { deliver(server.http()); }, ThrowsMessage<std::runtime_error>(HasSubstr("library.db")));
  EXPECT_EQ(verdicts.size(), 2U);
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
  const proto::RunFile best = signed_run({.ticks = 200});
  library.add(best);
  library.add_import(signed_run({.player = 'b'}));
  const Http http = [&](const HttpRequest& request) {
    return request.body == best.bytes ? HttpReply{409, R"({"code": "copied_run", "detail": "x"})"}
                                      : server.answer(request);
  };
  EXPECT_THAT(deliver(http), ElementsAre(best.result.id + " refused", second + " accepted"));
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
    for (const LibraryEntry& entry : library.runs({}, {url})) {
      const Status status = status_of(entry, {url});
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
  library.add(signed_run(), "url");
  library.add(signed_run({.car = "cork"}), "url");
  std::int32_t posts = 0;
  std::optional<HttpReply> refusal = HttpReply{503, R"({"code": "busy", "detail": "x"})"};
  const Http http = [&, real = server.http()](const HttpRequest& request) {
    posts += request.body ? 1 : 0;
    return request.body && refusal ? *refusal : real(request);
  };
  const OnReport ignore = [](const Report&) {};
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

TEST_F(OutboxTest, AfterARestoreOneVisitSendsWhatTheServerHasLost) {
  add({});
  deliver(server.http());
  server.back_up();
  const std::string better = add({.ticks = 300});
  const std::string cork = add({.car = "cork"});
  deliver(server.http());
  const std::vector<std::string> before = server.ranked();
  server.restore();
  EXPECT_THAT(deliver(server.http(), Consent::chosen_runs),
              ElementsAre(better + " accepted", cork + " accepted"));
  EXPECT_EQ(server.ranked(), before);
}

TEST_F(OutboxTest, ALostRunIsNotCalledVerifiedWhileItCannotBeSentAgain) {
  server.back_up();
  const std::string id = add({});
  deliver(server.http());
  server.restore();
  deliver(answering_posts(503, R"({"code": "busy", "detail": "x"})"));
  EXPECT_EQ(status(id), "waiting");
}

TEST_F(OutboxTest, ABanCostsOneSubmissionAVisitAndAfterItTheRefusedRunsGo) {
  const std::string first = add({});
  deliver(server.http());
  server.operate(server::set_banned, scenarios::player('a').player_id(), true);
  const std::string cork = add({.car = "cork"});
  const std::string steel = add({.car = "steel"});
  for (int visit = 0; visit < 2; ++visit) {
    server.take_requests();
    deliver(server.http());
    EXPECT_THAT(server.take_requests(), testing::Contains("POST /v1/runs").Times(1));
    EXPECT_EQ(status(first) + status(steel), "refusedrefused");
  }
  server.operate(server::set_banned, scenarios::player('a').player_id(), false);
  deliver(server.http(), Consent::chosen_runs);
  EXPECT_THAT(server.ranked(), UnorderedElementsAre(first, cork, steel));
  EXPECT_EQ(status(first) + status(steel), "verifiedverified");
}

TEST_F(OutboxTest, AfterTheOperatorRemovesARunTheNextBestGoesInTheSameVisit) {
  const std::string lesser = add({.ticks = 100});
  const std::string best = add({.ticks = 200});
  deliver(server.http());
  server.operate(server::remove_run, best);
  EXPECT_THAT(deliver(server.http(), Consent::chosen_runs),
              ElementsAre(best + " refused", lesser + " accepted"));
  EXPECT_THAT(server.ranked(), ElementsAre(lesser));
}

TEST_F(OutboxTest, AVisitWithNothingToPutRightTakesTwoRequestsHoweverManyBests) {
  for (int seed = 0; seed < 30; ++seed) add({.ticks = 30, .seed = std::to_string(seed)});
  deliver(server.http());
  server.take_requests();
  EXPECT_THAT(deliver(server.http()), IsEmpty());
  EXPECT_EQ(server.take_requests().size(), 2U);
}

TEST_F(OutboxTest, AServerWithNoListOfHeldRunsStillGetsNewBests) {
  const std::string id = add({});
  const Http older = [&](const HttpRequest& request) {
    return request.target.ends_with("/held") ? HttpReply{404, R"({"code": "not_found"})"}
                                             : server.answer(request);
  };
  EXPECT_THAT(deliver(older), ElementsAre(id + " accepted"));
  EXPECT_THAT(deliver(older), IsEmpty());
}

TEST_F(OutboxTest, AServerThatHangsIsWaitedForOnceButAnEarlyDayHoldsUpNoOtherRun) {
  const std::string early = add({.seed = "daily-2999-01-01"});
  const std::string cork = add({.car = "cork"});
  std::int32_t timeouts = 0;
  const Http hanging = [&](const HttpRequest& request) -> tl::expected<HttpReply, std::string> {
    if (!request.body) return server.answer(request);
    ++timeouts;
    return tl::unexpected<std::string>("timed out");
  };
  EXPECT_THAT(deliver(hanging), ElementsAre(early + " waiting", cork + " waiting"));
  EXPECT_EQ(timeouts, 1);
  EXPECT_THAT(deliver(server.http()), ElementsAre(early + " waiting", cork + " accepted"));
}

TEST_F(OutboxTest, OnlyChosenRunsGoEvenWhereAPrivateOneIsBetter) {
  const std::string secret = add({.ticks = 300});
  add({.seed = "private"});
  const proto::RunFile chosen = signed_run({.ticks = 100});
  library.add(chosen, "url");
  library.add(signed_run({.car = "cork"}), "another url");
  EXPECT_THAT(deliver(server.http(), Consent::chosen_runs), ElementsAre(chosen.result.id + " accepted"));
  EXPECT_THAT(record.undecided_seeds(), ElementsAre("test", "private"));
}

TEST_F(OutboxTest, AWithdrawnRunStaysHereAndNeitherItNorALesserOneIsSent) {
  const std::string lesser = add({.ticks = 100});
  const std::string best = add({.ticks = 200});
  deliver(server.http());
  withdraw(best);
  EXPECT_THAT(deliver(server.http()), ElementsAre(best + " accepted"));
  EXPECT_THAT(deliver(server.http()), IsEmpty());
  EXPECT_THAT(server.ranked(), IsEmpty());
  EXPECT_EQ(status(best) + ", " + status(lesser), "withdrawn, local");
  const std::string later = add({.ticks = 150});
  EXPECT_THAT(deliver(server.http()), ElementsAre(later + " accepted"));
}

TEST_F(OutboxTest, AWithdrawalOutlastsARestoreAndTheRunsDeletionAndTakesAFormerKey) {
  const std::string id = add({});
  deliver(server.http());
  server.back_up();
  import_key(home.path(), scenarios::player('b'));
  withdraw(id);
  deliver(server.http());
  library.remove(id);
  server.restore();
  ASSERT_THAT(server.ranked(), ElementsAre(id));
  deliver(server.http());
  EXPECT_THAT(server.ranked(), IsEmpty());
}

TEST_F(OutboxTest, AWithdrawalFromAnotherComputerSendsNoLesserRunFromThisOne) {
  add({.ticks = 100});
  const std::string best = add({.ticks = 200});
  deliver(server.http());
  withdraw_run(server.http(), fetch_info(server.http()), best, scenarios::player('a'));
  deliver(server.http());
  EXPECT_THAT(server.ranked(), IsEmpty());
  EXPECT_EQ(status(best), "withdrawn");
}

TEST_F(OutboxTest, AWithdrawalWaitsForAServerThatDoesNotOfferItAndSendsItNothing) {
  add({.ticks = 100});
  const std::string best = add({.ticks = 200});
  withdraw(best);
  std::vector<std::string> methods;
  const Http older = [&](const HttpRequest& request) {
    methods.push_back(request.method());
    return HttpReply{200, R"({"server_id": "old"})"};
  };
  EXPECT_THAT(deliver(older), ElementsAre(best + " waiting"));
  EXPECT_THAT(methods, testing::Each("GET"));
}

}  // namespace
}  // namespace marbles::client
