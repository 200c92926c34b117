#include <gmock/gmock.h>

#include "client/screens/watch_screen.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/lap_driving.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/screen_pictures.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;

/// All that is drawn over a run or a race, on each of the usual displays.
class RaceLayout : public testing::Test {
 protected:
  RaceLayout() { ada.go({}); }

  /// It leaves the last display in place, which is a desktop's.
  void check(const std::string& name) {
    for (const Display& display : scenarios::usual_displays) {
      ada.app.display = display;
      EXPECT_THAT(scenarios::layout_faults(ada.form()), testing::IsEmpty())
          << name << " at " << scenarios::name_of(display);
      pictures.save(ada.app, name);
    }
  }

  void watch(const RacePlan& plan) {
    ada.app.show({Mode::watch, plan.seed}, std::make_shared<WatchScreen>(ada.app, WatchedRace(plan, {})));
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
  scenarios::ScreenPictures pictures;
};

TEST_F(RaceLayout, Play) {
  ada.app.settings().server = "http://club.example";
  ada.app.settings().race_autopilot = true;
  ada.go({Mode::play, "layout", "cork"});
  check("first-start");
  ada.key(Key::up);
  ada.wait(7s);
  check("racing");
  ada.tap({Key::escape});
  check("paused");
  ada.press("End the run");
  check("unnamed-result");
  ada.app.settings().name = "Ada";
  ada.app.settings().taught = true;
  ada.app.one_off_server = ada.app.settings().server;
  ada.drive(8s);
  check("result");
  ada.go({Mode::play, "layout", "cork"});
  check("countdown");
  ada.tap({Key::grave});
  ada.send({.type = EventType::pointer_down, .point = {0.5F, 0.9F}});
  ada.send({.type = EventType::pointer_up, .point = {0.5F, 0.9F}});
  check("inspector");
  ada.go({.mode = Mode::play, .racers = 200});
  ada.wait(6s);
  check("pack");
  ada.go({.mode = Mode::play, .racers = 6, .finish_mm = 20'000});
  for (int second = 0; second < 60 && ada.app.screen().is_driving(); ++second) ada.wait(1s);
  check("pack-placing");
}

TEST_F(RaceLayout, Watch) {
  RacePlan plan = scenarios::plan_of("layout", 30, 40'000);
  plan.grid.front().line = 1;  // That makes it a draw.
  plan.list_summary = "30 names from the column \"Pupil\" of class-4b.csv";
  watch(plan);
  check("watch-start");
  ada.wait(6s);
  ada.press("Pause");
  check("watch-count");
  ada.press("Play");
  ada.wait(6s);
  ada.press("Pause");
  check("watch-mixer");
  ada.press("More");
  check("watch-more");
  ada.press("Find");
  check("search");
  ada.tap({Key::escape, Key::escape});
  check("question");
  ada.tap({Key::escape});
  for (const std::size_t winners : {1U, 4U, 25U}) {
    plan.winners = winners;
    watch(plan);
    while (!ada.at<WatchScreen>().watched().over()) ada.wait(1s);
    check(fmt::format("podium-of-{}", winners));
  }
}

TEST_F(RaceLayout, Replay) {
  const proto::RunFile run = scenarios::signed_run({.seed = "layout"});
  Library(home.path()).add(run);
  ada.go({.mode = Mode::replay, .runs = {run.result.id}});
  ada.wait(3s);
  check("replay");
  ada.press("More");
  check("replay-more");
}

TEST_F(RaceLayout, ALoop) {
  ada.go({Mode::loop, "layout"});
  check("loop");
  ada.press("More");
  check("loop-more");
  ada.tap({Key::digit_2});
  ada.wait(9s, 500ms);
  check("loop-follow");
}

TEST_F(RaceLayout, ARaceOnALoop) {
  ada.go({.mode = Mode::watch, .seed = scenarios::short_loop, .racers = 12, .laps = 1});
  ada.wait(10s, 500ms);
  ada.send({.type = EventType::pointer_move, .point = {0.5F, 0.5F}, .motion = {0.01F, 0}});  // For the bar.
  check("loop-race");
  while (!ada.at<WatchScreen>().watched().has_podium()) ada.wait(1s, 500ms);
  check("loop-podium");
}

TEST_F(RaceLayout, DrivingALoop) {
  for (const auto& [racers, name] :
       {std::pair<std::size_t, std::string>{1, "loop-alone"}, {8, "loop-pack"}}) {
    ada.go({.mode = Mode::play, .seed = scenarios::short_loop, .racers = racers, .laps = 2});
    check(name + "-start");
    scenarios::drive_laps(ada, 1);
    check(name + "-lap");
    scenarios::drive_laps(ada);
    check(name + "-result");
  }
}

}  // namespace
}  // namespace marbles::client
