// Warnings, hints, the map, the cameras and the names over ghosts.

#include <gmock/gmock.h>

#include <deque>
#include <limits>
#include <map>

#include "client/hud/tags.h"
#include "client/hud/track_map.h"
#include "client/view/driving_cameras.h"
#include "client/view/features.h"
#include "client/view/turn_warning.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/layout_check.h"
#include "tests/scenarios/pad_driving.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using scenarios::glass;
using scenarios::rules;
using scenarios::seed_number;

constexpr std::int64_t no_finish_mm = std::numeric_limits<std::int64_t>::max();

/// Of a driver who steers well and goes flat out. If it heeds the warning, it brakes 0.3 s after it shows.
std::int32_t falls_flat_out(bool heeds_warning) {
  std::int32_t falls = 0;
  for (std::int32_t seed = 0; seed < 12; ++seed) {
    Run run(rules(), seed_number(seed), glass(), {8, 14});
    std::deque<bool> seen(18, false);
    while (!run.over() && run.state().falls == 0) {
      const std::optional<TurnWarning> warning = turn_warning(viewpoint_of(run), no_finish_mm);
      seen.push_back(warning && warning->strength > 0.5F);
      Input input = autopilot({.bravery = 9}, run);
      input.throttle = full_axis;
      if (heeds_warning && seen.front()) input = {input.steer, -full_axis, 0};
      seen.pop_front();
      run.step(input);
    }
    falls += run.state().falls;
  }
  return falls;
}

TEST(TurnWarning, KeepsADriverOnTheTrackWhoBrakesOnlyForIt) {
  EXPECT_GE(falls_flat_out(false), 9);
  EXPECT_LE(falls_flat_out(true), 2);
}

TEST(TurnWarning, StaysAwayAtASpeedThatHoldsAndPastTheFinish) {
  marbles::Run run(rules(), "warning", glass(), {8, 14});
  std::int32_t warnings = 0;
  while (!run.over()) {
    Viewpoint view = viewpoint_of(run);
    view.velocity = forward_of(view.station()) * 4;
    EXPECT_FALSE(turn_warning(view, no_finish_mm));
    view.velocity = view.velocity * 3;
    if (const auto warning = turn_warning(view, no_finish_mm)) {
      ++warnings;
      EXPECT_NE(turn_warning(view, warning->start_mm - 1).value_or(TurnWarning{}).start_mm,
                warning->start_mm);
    }
    run.step(autopilot({}, run));
  }
  EXPECT_GT(warnings, 100);
}

TEST(Features, TheHintToJumpComesForJustTheGapsWhoseFloorSaysSo) {
  std::map<bool, std::int32_t> gaps;
  for (std::int32_t seed = 0; seed < 8; ++seed) {
    Course course(rules().course, seed_number(seed));
    for (std::int32_t index = 1; index < 25; ++index) {
      course.extend_to(index + 1);
      const Segment& segment = course.segment(index);
      const auto gap = std::ranges::find_if(segment.rail, &Span::airborne);
      if (gap == segment.rail.end()) continue;
      const Viewpoint view{rules(), course, glass(), segment.origin(), {gap->start_mm - 3000}};
      const bool is_leap = std::ranges::any_of(segment.layout.trims, &Trim::take_off);
      EXPECT_EQ(find_ahead(Feature::leap, view) == gap->start_mm, is_leap) << seed << ", " << index;
      ++gaps[is_leap];
    }
  }
  EXPECT_GT(std::min(gaps[false], gaps[true]), 1);
}

TEST(Tutorial, AHintComesWhereItAppliesByItsChosenKeyAndIsOverOnceFollowed) {
  const scenarios::Scratch home;
  scenarios::Player ada(home.path());
  bind(ada.app.settings(), Action::left, 0, Key::m);
  ada.go({Mode::play, "screen"});
  const auto says = [&](const char* text) { return ada.reading().find(text) != std::string::npos; };
  EXPECT_TRUE(says("Hold it to roll ↑"));
  const marbles::Run& run = ada.at<PlayScreen>().attempt().run();
  ada.key(Key::up);
  while (!says("Steer into the turn to stay in M →")) {
    ASSERT_LT(ada.state().tick, 1200);
    ada.wait(std::chrono::milliseconds(100));
  }
  EXPECT_TRUE(find_ahead(Feature::turn, viewpoint_of(run)));
  EXPECT_EQ(load_settings(home.path()).learned, std::vector<std::string>{"roll"});
  ada.tap({Key::m});
  ada.wait(std::chrono::milliseconds(100));
  EXPECT_THAT(load_settings(home.path()).learned, testing::ElementsAre("roll", "steer"));
  EXPECT_FALSE(ada.app.settings().muted) << "M drives now";
  ada.key(Key::up, EventType::key_up);
  ada.tap({Key::r});
  EXPECT_FALSE(says("Hold it to roll"));
}

TEST(TrackMap, StaysInItsPanelAndTurnsAsTheTrackDoes) {
  constexpr Rect area{100, 100, 148, 148};
  marbles::Run run(rules(), "map", glass(), {6, 9});
  std::int32_t turns = 0;
  for (; !run.over(); run.step(autopilot({}, run))) {
    const Viewpoint view = viewpoint_of(run);
    const Station here = view.station();
    const Vec3 ahead = view.station(6).position;
    Overlay overlay(Display{{1280, 720}});
    add_map(overlay, area, view, here.position, here.heading, no_finish_mm,
            std::array{MapMark{ahead, ink::boost}});
    for (const auto& item : overlay.items) {
      const auto& panel = std::get<Panel>(item);
      const float x = panel.left + panel.width / 2;
      ASSERT_TRUE(area.holds(x, panel.top + panel.height / 2));
      const float rightwards = dot(ahead - here.position, right_of(here));
      if (panel.ink.rgb != ink::boost.rgb || std::abs(rightwards) < 1) continue;
      ++turns;
      EXPECT_GT((x - area.centre()) * rightwards, 0);
    }
  }
  EXPECT_GT(turns, 100);
}

TEST(DrivingCameras, KeepTheMarbleInThePictureAndTheEyeOutOfSolids) {
  for (const DrivingCamera& camera : driving_cameras) {
    for (std::int32_t seed = 0; seed < 3; ++seed) {
      marbles::Run run(rules(), seed_number(seed), glass(), {8, 12});
      RunView view(run, seed_number(seed));
      view.marble_view().reframe(snapshot_of(run), camera.framing);
      while (!run.over()) {
        run.step(autopilot({}, run));
        view.observe(run);
        ASSERT_EQ(scenarios::fault_of(view.marble_view().camera(1), snapshot_of(run), seed), "")
            << camera.name;
      }
    }
  }
}

TEST(Tags, OfGhostsInOnePlaceAreLeftOutAndNeverPileUp) {
  Rng rng(1);
  for (int round = 0; round < 20; ++round) {
    std::vector<Label> tags;
    tags.reserve(10);
    for (int ghost = 0; ghost < 10; ++ghost)
      tags.push_back({fmt::format("Rival {}", ghost), rng.real(300, 500), rng.real(300, 330), 13, ink::text,
                      Align::centre, 0, ink::panel});
    Overlay overlay(Display{{1280, 720}});
    add_tags(overlay, tags);
    EXPECT_THAT(scenarios::layout_faults(overlay), testing::IsEmpty());
    EXPECT_GE(overlay.items.size(), 2U);
    EXPECT_EQ(std::get<Label>(overlay.items.front()).text, tags.front().text);
    for (const auto& item : overlay.items) EXPECT_GE(std::get<Label>(item).middle, 300);
  }
}

}  // namespace
}  // namespace marbles::client
