#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include <numeric>

#include "client/app/link.h"
#include "client/draws/list_store.h"
#include "client/draws/results.h"
#include "client/screens/watch_screen.h"
#include "proto/text/stage_text.h"
#include "tests/scenarios/lap_driving.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;

class OnALoop : public testing::Test {
 protected:
  OnALoop() { ada.go({}); }

  [[nodiscard]] const WatchedRace& watched() const { return ada.at<WatchScreen>().watched(); }
  [[nodiscard]] const WatchedRace& driven() const { return *ada.at<PlayScreen>().attempt().pack(); }

  void enter_names(const std::string& names) {
    ada.go({Mode::draw});
    ada.host.copied = names;
    ada.send({.type = EventType::key_down, .key = Key::v, .letter = U'v', .control = true});
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
};

TEST_F(OnALoop, ADriverGetsLapTimesThatAddUpAndNothingIsKeptOrSent) {
  ada.app.settings().name = "Ada";
  ada.app.settings().server = "http://club.example";
  ada.go({Mode::loop, scenarios::short_loop});
  ada.press("Drive");
  EXPECT_THAT(ada.texts(), Contains("Lap 1/3"));
  scenarios::drive_laps(ada, 1);
  const std::string first = proto::ms_text(driven().lap_timer().laps_ms().at(0));
  EXPECT_THAT(ada.texts(),
              testing::IsSupersetOf(std::vector<std::string>{"Lap 2/3", first, "Best lap " + first}));

  scenarios::drive_laps(ada);
  const std::vector<std::int32_t> laps_ms = driven().lap_timer().laps_ms();
  ASSERT_EQ(laps_ms.size(), 3);
  const std::int64_t moment = driven().race().racer(0).finish_moment.value_or(0);
  EXPECT_NEAR(std::accumulate(laps_ms.begin(), laps_ms.end(), 0.0),
              static_cast<double>(moment) * 1000 / moments_per_tick / ticks_per_second, 1.5);
  const std::string best = proto::ms_text(std::ranges::min(laps_ms));
  EXPECT_THAT(ada.texts(), Contains(best));

  ada.tap({Key::r});
  EXPECT_TRUE(driven().lap_timer().laps_ms().empty());
  EXPECT_THAT(ada.texts(), Contains(best));
  ada.tap({Key::l});
  EXPECT_EQ(destination_at(ada.host.copied)->laps, 3);
  ada.quit();
  EXPECT_THAT(Library(home.path()).runs({}), testing::IsEmpty());
}

TEST_F(OnALoop, TheLoopScreenLeadsToARaceAndWatchToEitherTrack) {
  ada.go({Mode::loop, "either"});
  ada.press("Race");
  EXPECT_EQ(watched().plan().finish_mm, 3 * watched().plan().loop->lap_mm());
  ada.tap({Key::n});
  EXPECT_EQ(watched().plan().loop->lap.hash, hash_of(generate_loop(watched().plan().seed)));
  ada.press("More");
  ada.press("Race on the endless line");
  EXPECT_EQ(watched().plan().loop, nullptr);

  ada.go({.mode = Mode::watch, .seed = "either", .racers = max_loop_marbles + 1});
  ada.press("More");
  ada.press("Race on the loop");
  EXPECT_THAT(ada.reading(), HasSubstr("200 marbles at most"));
}

TEST_F(OnALoop, ADrawIsHeldAndItsLinkAndItsResultsRunItAgain) {
  enter_names("Ann\nBo\nCy\nDi\n");
  ada.press("Race on a loop");
  ada.press("Length");
  ada.press("Start the race");
  const RacePlan plan = watched().plan();
  ASSERT_EQ(plan.laps, 3);
  EXPECT_TRUE(ListStore(home.path()).list("").options.is_on_loop);
  const auto finished = [](const RacePlan& raced) {
    Race race = raced.start();
    while (!race.over()) race.step();
    return race;
  };
  const Race race = finished(plan);
  ada.tap({Key::l});
  EXPECT_EQ(finished(destination_at(ada.host.copied)->draw->plan).state_hash(), race.state_hash());

  boost::json::object results = results_json(plan, race);
  const auto claimed = read_results(boost::json::serialize(results));
  ASSERT_TRUE(claimed) << claimed.error();
  EXPECT_EQ(find_difference(*claimed, finished(claimed->plan)), std::nullopt);
  results["loop"] = "0123456789abcdef";
  EXPECT_EQ(read_results(boost::json::serialize(results)).error(), ".loop is not the seed's loop");

  const std::optional<Draw> next = drawn_again({plan}, {}, false, "next");
  ASSERT_TRUE(next);
  EXPECT_EQ(next.value_or(Draw{plan}).plan.finish_mm, 3 * lay_loop_track(generate_loop("next"))->lap_mm());
}

TEST_F(OnALoop, ADrawWithTooManyTicketsSaysTheLimitAndKeepsItsList) {
  enter_names("Ann*150\nBo*51\n");
  ada.press("Race on a loop");
  ada.press("Start the race");
  EXPECT_THAT(ada.reading(), HasSubstr("a loop takes 200 marbles at most, and the race has 201"));
  ada.press("Race on a loop");
  ada.press("Start the race");
  EXPECT_EQ(watched().marbles(), 201);
}

TEST(LoopLink, NamesItsLapsAndIsRefusedWhereTheyCannotBeRaced) {
  const Destination race{.mode = Mode::watch, .seed = "s", .racers = 12, .laps = 5};
  EXPECT_EQ(destination_at(link_of(race))->laps, 5);
  EXPECT_THAT(link_of(race), HasSubstr("race_version=" + newest_race_edition().version));
  for (const auto& [link, fault] : std::vector<std::pair<std::string, std::string>>{
           {"marbles://watch?seed=s&laps=0", "from 1 to 99"},
           {"marbles://watch?seed=s&laps=100", "from 1 to 99"},
           {"marbles://watch?seed=s&laps=2&racers=201", "200 marbles at most"},
           {"marbles://watch?seed=s&laps=2&finish=50", "no finish"},
           {"marbles://play?seed=s&laps=2&from=1&to=2", "stage"},
           {"marbles://watch?seed=s&laps=2&race_version=f151936e58acf621", "no races on loops"}}) {
    const auto destination = destination_at(link);
    ASSERT_FALSE(destination) << link;
    EXPECT_THAT(destination.error(), HasSubstr(fault));
  }
}

}  // namespace
}  // namespace marbles::client
