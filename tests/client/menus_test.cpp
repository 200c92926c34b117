#include <gmock/gmock.h>

#include "client/ui/text_field.h"
#include "proto/api/daily_seed.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::EndsWith;

class Menus : public testing::Test {
 protected:
  Menus() { ada.go({Mode::title, "first"}); }

  /// Goes to every screen with the mouse alone.
  void tour(const std::function<void(const Form&)>& look) {
    const auto visit = [&](const std::string& button, const std::string& title) {
      ada.click(button);
      ASSERT_THAT(ada.title(), EndsWith(title));
      SCOPED_TRACE(button);
      look(ada.at<MenuScreen>().form_for(ada.app.display));
    };
    ada.app.settings().taught = false;
    visit("first", "seed");
    visit("Cancel · Esc", "first");
    visit("Settings", "settings");
    for (const char* tab : {"Driving", "Picture", "Sound", "Controls"}) visit(tab, "settings");
    visit("Back", "first");
    visit("Tour", "tour");
    visit("Back", "first");
    visit("Play", "garage");
    visit("Stage…", "stage");
    visit("Back", "garage");
    visit("Boards", "boards");
    visit("Back", "garage");
    ada.click("Start");
    ada.key(Key::up);
    ada.wait(1s);
    ada.key(Key::up, EventType::key_up);
    ada.tap({Key::escape});
    look(ada.at<MenuScreen>().form_for(ada.app.display));
    visit("End the run", " m");
    visit("Replay", "replay");
    visit("Back", " m");
    visit("Menu", "first");
    visit("Replays", "replays");
    visit("⋯", "run");
    visit("Delete", "run");
    visit("Cancel", "run");
    visit("Back", "replays");
    visit("Back", "first");
  }

  void enter_seed(const std::string& text) {
    ada.click(ada.app.settings().seed);
    ada.tap({Key::backspace});
    ada.type(text);
    ada.tap({Key::enter});
  }

  scenarios::Scratch home;
  scenarios::Player ada{home.path()};
};

void expect_tidy(const Form& form) {
  for (const Control& control : form.stops) {
    const Rect area = control.area.moved(form.left, form.top);
    EXPECT_TRUE(area.left >= 0 && area.top >= 0 && area.right() <= form.overlay.width &&
                area.bottom() <= form.overlay.height);
    EXPECT_EQ(std::ranges::count_if(form.stops,
                                    [&](const Control& other) {
                                      return other.area.holds(control.area.centre(), control.area.middle());
                                    }),
              1);
  }
}

TEST_F(Menus, FitAndTakeClicksAtAnyDensityScaleAndSize) {
  for (const Size window : {Size{1280, 720}, {800, 900}, {2560, 1080}}) {
    for (const std::int32_t density : {100, 125, 200}) {
      for (const std::int32_t scale : {0, density}) {
        SCOPED_TRACE(fmt::format("{}x{} at {}%, scale {}%", window.width, window.height, density, scale));
        ada.app.display = {{window.width * density / 100, window.height * density / 100}};
        ada.app.settings().interface_percent = scale;
        tour(expect_tidy);
      }
    }
  }
}

TEST_F(Menus, AChosenScaleIsPixelsForEachUnitAsFarAsThereIsRoom) {
  ada.app.settings().interface_percent = 200;
  EXPECT_EQ(ada.app.overlay().pixels_per_unit, 1.25F);
  ada.app.display.pixels = {3840, 2160};
  EXPECT_EQ(ada.app.overlay().pixels_per_unit, 2);
}

std::size_t stops_reached(const Form& form, std::size_t start) {
  std::vector reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Key key : {Key::up, Key::down, Key::left, Key::right}) {
      FormFocus cursor;
      cursor.focus_on(reached[next]);
      cursor.handle({EventType::key_down, key}, form);
      if (std::ranges::count(reached, cursor.focus()) == 0) reached.push_back(cursor.focus());
    }
  }
  return reached.size();
}

TEST_F(Menus, TheArrowsAloneLeadFromAnywhereToEverything) {
  tour([](Form form) {
    for (Control& control : form.stops) {
      if (control.adjust) control.adjust = [](std::int32_t) {};
    }
    for (std::size_t start = 0; start < form.stops.size(); ++start)
      ASSERT_EQ(stops_reached(form, start), form.stops.size());
  });
}

TEST_F(Menus, ASeedIsTypedCleanedRefusedOrMadeUp) {
  enter_seed("  Zoe\u0308 mnl ");
  EXPECT_EQ(ada.title(), "Marbles - Zo\u00EB mnl");
  enter_seed("a\tb");
  EXPECT_THAT(ada.reading(), testing::HasSubstr("The seed "));
  EXPECT_THAT(ada.title(), EndsWith(" - seed"));
  ada.tap({Key::escape});
  enter_seed(" ");
  EXPECT_THAT(ada.title(), testing::MatchesRegex("Marbles - [a-z]+-[a-z]+-[0-9]{2}"));
  enter_seed("marbles://loop?seed=round");
  EXPECT_EQ(ada.title(), "Marbles - round - loop");
}

TEST_F(Menus, SeedsThatLookAlikeAreToldApartOnEveryScreen) {
  for (const Mode mode : {Mode::title, Mode::garage, Mode::boards, Mode::play, Mode::loop}) {
    ada.go({mode, "4\u00A08 15"});
    EXPECT_THAT(ada.texts(), testing::Contains(testing::EndsWith("4<U+00A0>8 15")));
    EXPECT_THAT(ada.title(), testing::HasSubstr("4<U+00A0>8 15"));
  }
}

TEST_F(Menus, ALongLinkIsTakenWhole) {
  ada.click("first");
  ada.type("marbles://loop?");
  for (int part = 0; part < 100; ++part) ada.type("later=0123456789&");
  ada.type("seed=far");
  ada.tap({Key::enter});
  EXPECT_EQ(ada.title(), "Marbles - far - loop");
}

TEST_F(Menus, CommandsGoByPositionOnAnyLayoutAndControlShortcutsByLetter) {
  const auto key = [](Key position, char32_t letter, bool control = false) {
    return Event{.type = EventType::key_down, .key = position, .letter = letter, .control = control};
  };
  ada.go({Mode::watch});
  ada.send(key(Key::r, U'p'));
  EXPECT_FALSE(ada.app.wants_picture) << "Dvorak: it restarts";
  ada.send(key(Key::p, U'з'));
  ada.send(key(Key::m, U'ь'));
  EXPECT_TRUE(ada.app.wants_picture && ada.app.settings().muted);
  EXPECT_TRUE(is_shortcut(key(Key::v, U'м', true), U'v'));
  EXPECT_TRUE(is_shortcut(key(Key::period, U'v', true), U'v'));
  EXPECT_FALSE(is_shortcut(key(Key::v, U'k', true), U'v'));
}

TEST_F(Menus, APadCanTypeASeed) {
  ada.push({PadButton::down, PadButton::a, PadButton::down, PadButton::a, PadButton::x, PadButton::down,
            PadButton::a, PadButton::right, PadButton::a, PadButton::start});
  EXPECT_EQ(ada.title(), "Marbles - qw");
}

TEST_F(Menus, SeedsAreGoneBackAndForwardThroughInAnyModeButNeverMidRun) {
  enter_seed("second");
  ada.click("Daily");
  ada.tap({Key::left_bracket});
  EXPECT_EQ(ada.title(), "Marbles - second - garage");
  ada.click("Start");
  ada.send({.type = EventType::key_down, .key = Key::left, .alt = true});
  ada.key(Key::left, EventType::key_up);
  ada.tap({Key::up});
  ada.wait(1s);
  ada.tap({Key::right_bracket, Key::n});
  EXPECT_EQ(ada.title(), "Marbles - first - racing");
  ada.tap({Key::del, Key::escape});
  EXPECT_EQ(ada.title(), "Marbles - first - garage");
  ada.tap({Key::escape, Key::page_down, Key::page_down, Key::page_down});
  EXPECT_EQ(ada.title(), "Marbles - " + proto::daily_seed());
}

TEST_F(Menus, ChoicesOutlastTheGameButOptionsDoNot) {
  ada.app.settings().name = "For once";
  ada.app.profile.forget_changes();
  ada.click("6 racers", 76);
  ada.click("Play");
  ada.click("cork");
  ada.click("Race the autopilot's ghost");
  ada.click("Back");
  ada.click("Settings");
  ada.click("Sound");
  ada.click("100%", -135);
  ada.click("Controls");
  ada.click("Space");
  ada.tap({Key::l});
  EXPECT_EQ(load_settings(home.path()),
            (Settings{.seed = "first",
                      .seeds = {"first"},
                      .car = "cork",
                      .racers = 12,
                      .race_autopilot = true,
                      .music_percent = 50,
                      .keys = {{"jump", {static_cast<std::uint8_t>(Key::l), 0}}}}));
}

TEST_F(Menus, TheGarageShowsEachCarsBestAndTheAutopilotsMedals) {
  ada.go({Mode::play, "first", "rubber"});
  const std::int64_t best_mm = ada.drive(3s);
  ada.click("Garage");
  const Car& rubber = *find_car(scenarios::rules(), "rubber");
  const MedalDistances medals_mm = medal_distances_for(
      {scenarios::rules(), "first", rubber},
      scenarios::autopilot_run("first", max_run_ticks, rubber).run().state().progress.distance_mm);
  EXPECT_THAT(ada.reading(),
              testing::AllOf(testing::HasSubstr(fmt::format("steel not driven rubber {} m", best_mm / 1000)),
                             testing::HasSubstr(fmt::format("Gold {} m", medals_mm.back() / 1000))));
}

TEST(TextField, EditsWholeCharactersAndTakesOnlySoMuch) {
  TextField field("old");
  field.insert("aé李🎲\r\n");
  field.erase_backwards();
  EXPECT_EQ(field.shown(2), "…é李|");
  for (int times = 0; times < 2'000'000; ++times) field.insert("李");
  EXPECT_EQ(field.text().size(), (5U << 20U) - 2);
}

}  // namespace
}  // namespace marbles::client
