#include <gmock/gmock.h>

#include "client/screens/watch_screen.h"
#include "tests/scenarios/lap_driving.h"
#include "tests/scenarios/screen_pictures.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;

/// All that is drawn over a loop, on each of the usual displays.
class LoopLayout : public testing::Test {
 protected:
  LoopLayout() { ada.go({}); }

  void check(const std::string& name) {
    for (const Display& display : scenarios::usual_displays) {
      ada.app.display = display;
      EXPECT_THAT(scenarios::layout_faults(ada.form()), testing::IsEmpty())
          << name << " at " << scenarios::name_of(display);
      pictures.save(ada.app, name);
    }
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
  scenarios::ScreenPictures pictures;
};

TEST_F(LoopLayout, Viewer) {
  ada.go({Mode::loop, "layout"});
  check("loop");
  ada.press("More");
  check("loop-more");
  ada.tap({Key::digit_2});
  ada.wait(9s, 500ms);
  check("loop-follow");
}

TEST_F(LoopLayout, Race) {
  ada.go({.mode = Mode::watch, .seed = scenarios::short_loop, .racers = 12, .laps = 1});
  ada.wait(10s, 500ms);
  ada.send({.type = EventType::pointer_move, .point = {0.5F, 0.5F}, .motion = {0.01F, 0}});  // For the bar.
  check("loop-race");
  while (!ada.at<WatchScreen>().watched().has_podium()) ada.wait(1s, 500ms);
  check("loop-podium");
}

TEST_F(LoopLayout, Drive) {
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
