// The Tour, and all that is drawn over a stage, at every usual size. `MARBLES_SCREENS=FOLDER` keeps pictures.

#include <gmock/gmock.h>

#include "client/view/turn_warning.h"
#include "tests/scenarios/pad_driving.h"
#include "tests/scenarios/screen_pictures.h"
#include "tests/scenarios/tour_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using scenarios::drive_by_pad;

class StageLayout : public testing::Test {
 protected:
  StageLayout() { ada.go({Mode::title, "amber-otter"}); }

  /// It leaves the last display in place, which is a desktop's.
  void check(const std::string& name, const std::function<void()>& prepare = {}) {
    for (const Display& display : scenarios::usual_displays) {
      SCOPED_TRACE(name + " at " + scenarios::name_of(display));
      ada.app.display = display;
      if (prepare) prepare();
      const Form form = ada.form();
      EXPECT_THAT(scenarios::layout_faults(form), testing::IsEmpty());
      EXPECT_THAT(scenarios::cut_texts(form.overlay), testing::IsEmpty());
      EXPECT_EQ(form.overflow(), 0);
      pictures.save(ada.app, name);
    }
  }

  [[nodiscard]] const marbles::Run& run() const { return ada.at<PlayScreen>().attempt().run(); }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
  scenarios::ScreenPictures pictures;
};

TEST_F(StageLayout, Tour) {
  const auto trace_cards = [&] {
    ada.texts();  // What is traced for a card is asked for as that is first drawn.
    ada.wait(50ms);
  };
  ada.go({Mode::tour});
  check("tour-new", trace_cards);
  const auto today = std::chrono::floor<std::chrono::days>(ada.host.now());
  for (const int back : {1, 2, 5})
    scenarios::finish_daily_stage(home.path(), today - std::chrono::days(back));
  for (std::size_t stage = 0; stage < 12; ++stage)
    scenarios::win_medal(home.path(), tour().at(stage), (stage * 3 + 3) % 4);
  ada.go({Mode::tour});
  for (std::size_t row = 0; row <= tour_tiers; ++row) {
    check(fmt::format("tour-{}", row), trace_cards);
    ada.app.display = scenarios::usual_displays.front();
    ada.tap({Key::page_down});
  }
}

TEST_F(StageLayout, EveryStartOfTheTour) {
  for (const TourStage& stage : tour()) {
    ada.go(destination_of(stage));
    for (const Display& display : {scenarios::usual_displays.front(), scenarios::usual_displays.back()}) {
      ada.app.display = display;
      EXPECT_THAT(scenarios::layout_faults(ada.form()), testing::IsEmpty()) << stage.id;
      EXPECT_THAT(scenarios::cut_texts(ada.form().overlay), testing::IsEmpty()) << stage.id;
    }
  }
}

TEST_F(StageLayout, Driving) {
  ada.app.settings().server = "http://club.example";
  scenarios::win_medal(home.path(), tour()[2], 0);
  ada.go(destination_of(tour()[2]));
  check("stage-start");
  ada.tap({Key::escape});
  check("stage-menu");
  ada.tap({Key::escape});
  drive_by_pad(ada, scenarios::best_pilot,
               [&] { return run().state().checkpoint > segment_after(run().goal().from); });
  check("stage-split");
  ada.tap({Key::escape});
  check("stage-paused");
  ada.tap({Key::escape});
  drive_by_pad(ada, scenarios::best_pilot, [&] {
    return finish_mm_of(run()).value_or(1'000'000'000) < run().state().progress.distance_mm + 6000;
  });
  check("stage-finish");
  drive_by_pad(ada, scenarios::best_pilot);
  check("stage-result-unnamed");
  ada.app.settings().server.clear();
  ada.tap({Key::r});
  drive_by_pad(ada, scenarios::timid_pilot(0.8F));
  check("stage-result");
  ada.press("Practise");
  check("practice-start");
  drive_by_pad(ada, scenarios::best_pilot,
               [&, from = run().state().tick] { return run().state().tick > from + 60; });
  check("practice");
  drive_by_pad(ada, scenarios::best_pilot);
  check("practice-result");
  ada.press("Garage");
  check("stage-garage");
  ada.press("Stage");
  check("stage-choice");
}

TEST_F(StageLayout, AWarningWithItsHint) {
  ada.app.settings().learned = {"roll", "boost", "steer", "restart"};
  ada.go({.mode = Mode::play, .seed = "warning", .goal = {8, 14}});
  const auto reckless = [](const marbles::Run& own) { return autopilot({.bravery = 9}, own); };
  drive_by_pad(ada, reckless, [&] {
    const auto warning = turn_warning(viewpoint_of(run()), 1'000'000'000);
    return warning && warning->strength == 1 && warning->start_mm < run().state().progress.place.mm + 5000;
  });
  EXPECT_THAT(ada.reading(), testing::HasSubstr("BRAKE"));
  check("warning");
}

TEST_F(StageLayout, ANoticeCoversNothingOfTheHud) {
  const auto check_notice = [&](const std::string& name) {
    check(name, [&] {
      ada.app.notices.tell("The picture is simpler now, so that the game keeps up");
      const std::vector<std::variant<Panel, Label>> under = ada.form().overlay.items;
      const auto area_of = [](const Panel& panel) {
        return Rect{panel.left, panel.top, panel.width, panel.height};
      };
      const Rect notice = area_of(std::get<Panel>(ada.app.overlay().items.at(under.size())));
      for (const auto& item : under) {
        const auto* panel = std::get_if<Panel>(&item);
        EXPECT_FALSE(panel != nullptr && scenarios::overlap(area_of(*panel), notice))
            << scenarios::name_of(ada.app.display);
      }
    });
  };
  ada.app.settings().taught = true;
  ada.go(destination_of(tour()[0]));
  check_notice("notice-at-the-start");
  drive_by_pad(ada, scenarios::best_pilot, [&] { return run().state().tick > 240; });
  check_notice("notice-in-a-run");
}

}  // namespace
}  // namespace marbles::client
