#include <gmock/gmock.h>

#include "client/library/files.h"
#include "client/screens/loop_screen.h"
#include "client/screens/replay_screen.h"
#include "client/screens/watch_screen.h"
#include "common/watch/standings.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Watch, replays and Loop on a phone, with no keys.
class Viewers : public testing::Test {
 protected:
  Viewers() {
    ada.app.display = {.pixels = {360, 640}, .touch = true};
    ada.go({});
  }

  void watch(const RacePlan& plan) {
    ada.app.show({Mode::watch, plan.seed}, std::make_shared<WatchScreen>(ada.app, WatchedRace(plan, {})));
  }
  [[nodiscard]] const WatchedRace& watched() const { return ada.at<WatchScreen>().watched(); }

  void tap_at(ScreenPoint point) {
    for (const EventType type : {EventType::pointer_down, EventType::pointer_up}) ada.finger(type, point);
  }

  void expect_drag_to_turn_and_pinch_to_zoom() {
    const auto orbit = [&] { return Orbit::from(ada.app.screen().scene().camera); };
    const auto move = [&](ScreenPoint to, std::int32_t which) {
      ada.finger(EventType::pointer_move, to, which);
      ada.wait(50ms);
    };
    ada.finger(EventType::pointer_down, {0.3F, 0.4F});
    move({0.35F, 0.4F}, 0);
    const Orbit before = orbit();
    move({0.45F, 0.4F}, 0);
    EXPECT_NEAR(std::remainder(orbit().yaw - before.yaw, 6.2832F), 0.628F, 0.01F);
    ada.finger(EventType::pointer_down, {0.65F, 0.4F}, 1);
    move({0.75F, 0.4F}, 1);
    EXPECT_NEAR(before.distance / orbit().distance, 1.5F, 0.02F);
    for (const std::int32_t which : {0, 1}) ada.finger(EventType::pointer_up, {0.5F, 0.4F}, which);
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
};

TEST_F(Viewers, TheBarFadesAndATapOnlyBringsItBack) {
  ada.go({Mode::watch, "bar"});
  const ScreenPoint back = ada.place_of("Back");
  ada.wait(5s);
  EXPECT_THAT(ada.texts(), Not(Contains("Back")));
  ada.tap({Key::c});
  EXPECT_THAT(ada.texts(), Not(Contains("Back"))) << "a stream that is worked by keys stays clean";
  tap_at(back);
  EXPECT_THAT(ada.texts(), Contains("Back"));
  tap_at(back);
  EXPECT_EQ(ada.app.here().mode, Mode::title);
}

TEST_F(Viewers, WatchIsWorkedByTouchAlone) {
  ada.go({Mode::watch, "bar"});
  ada.wait(4s);
  ada.touch("Pause");
  ada.wait(9s);
  EXPECT_EQ(watched().race().tick(), 60);
  ada.touch("▸");
  ada.touch("Play");
  ada.wait(1s);
  EXPECT_EQ(watched().race().tick(), 180);
  ada.touch("Camera");
  EXPECT_EQ(watched().focus(), WatchedRace::Focus::leader);
  tap_at({0.3F, 114.F / 640});
  EXPECT_EQ(rank_of(watched().race(), watched().subject()), 2U);
  ada.touch("Share");
  EXPECT_THAT(ada.host.copied, HasSubstr("watch?seed=bar"));
  ada.touch("More");
  ada.touch("Racer");
  EXPECT_EQ(rank_of(watched().race(), watched().subject()), 3U);
  ada.touch("Again");
  EXPECT_EQ(watched().race().tick(), 0);
  ada.touch("New seed");
  EXPECT_NE(watched().plan().seed, "bar");
}

TEST_F(Viewers, ADrawOffersNoNewSeedAndAsksWithButtonsBeforeItEnds) {
  watch({&newest_race_edition(), "draw", {{"Eve", 1}, {"Ivo", 2}}, 20'000, nullptr, 1, "two names"});
  ada.touch("More");
  EXPECT_THAT(ada.texts(), Not(Contains("New seed")));
  ada.touch("Back");
  ada.touch("Watch on");
  ada.touch("Back");
  EXPECT_EQ(ada.app.here().mode, Mode::watch);
  ada.touch("End it");
  EXPECT_EQ(ada.app.here().mode, Mode::title);
}

TEST_F(Viewers, AScreenReaderWorksTheFadedBarAndFindsARacerInTheHostsField) {
  ada.host.own_traits.edits_text = true;
  RacePlan plan = scenarios::plan_of("pick", 40);
  plan.grid[33].name = "Zoë Ångström";
  watch(plan);
  ada.wait(6s);
  const std::vector<Element> before = ada.elements();
  ada.wait(1s);
  EXPECT_EQ(ada.elements(), before) << "nothing changes under the reader while the race runs";
  ada.press("Find");
  ada.send({.type = EventType::element_edit, .stop = 0, .text = "zoe ang"});
  const std::vector<Element> elements = ada.elements();
  const auto field = std::ranges::find(elements, Element::Role::text_field, &Element::role);
  ASSERT_NE(field, elements.end());
  EXPECT_EQ(field->value, "zoe ang");
  EXPECT_TRUE(field->is_focused);
  EXPECT_THAT(ada.reading(), Not(HasSubstr("zoe ang"))) << "the host draws it";
  ada.press("Zoë Ångström");
  EXPECT_EQ(watched().subject(), 33U);
  EXPECT_FALSE(ada.app.screen().is_typing());
}

TEST_F(Viewers, AReplayIsWorkedByTouchAlone) {
  const proto::RunFile run = scenarios::signed_run({.seed = "seen"});
  Library(home.path()).add(run);
  ada.go({.mode = Mode::replay, .runs = {run.result.id}});
  const Playback& playback = ada.at<ReplayScreen>().playback();
  ada.touch("Pause");
  tap_at({0.5F, ada.place_of("0:00.00").y});
  const std::int32_t middle = playback.position();
  EXPECT_NEAR(middle, run.result.ticks / 2., 2);
  expect_drag_to_turn_and_pinch_to_zoom();
  ada.touch("Share");
  EXPECT_THAT(ada.host.copied, HasSubstr("seed=seen"));
  ada.touch("More");
  ada.touch("−1");
  EXPECT_EQ(playback.position(), middle - 1);
  ada.touch("Export");
  EXPECT_TRUE(exists(home.path() / "exports"));
  ada.touch("Race it");
  EXPECT_EQ(ada.app.here().mode, Mode::play);
}

TEST_F(Viewers, ALoopIsTurnedZoomedAndInspectedByTouchAlone) {
  ada.go({Mode::loop, "ring"});
  ada.touch("Camera");
  EXPECT_THAT(ada.texts(), Contains("Follow"));
  expect_drag_to_turn_and_pinch_to_zoom();
  ada.touch("Camera");
  ada.touch("More");
  ada.touch("Inspect");
  tap_at({0.5F, 0.5F});
  EXPECT_THAT(ada.texts(), Contains("1 piece"));
  ada.touch("Clear");
  EXPECT_THAT(ada.texts(), Contains("Tap a piece"));
  ada.touch("Back");
  ada.touch("Back");
  EXPECT_EQ(ada.app.here().mode, Mode::title);
}

TEST_F(Viewers, AHiddenTabDoesNotRushARaceAheadButASlowComputerStillPlaysIt) {
  ada.go({Mode::watch, "hidden"});
  ada.wait(4s);
  ada.send({EventType::focus_lost});
  ada.wait(600s, 600s);
  ada.wait(1s);
  EXPECT_EQ(watched().race().tick(), 120);
  ada.wait(6s, 2s);
  EXPECT_EQ(watched().race().tick(), 240);
}

}  // namespace
}  // namespace marbles::client
