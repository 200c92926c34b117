#include <gmock/gmock.h>

#include "client/ui/text_field.h"
#include "proto/daily_seed.h"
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
      look(ada.at<MenuScreen>().form_for(ada.game.display));
    };
    ada.game.settings().taught = false;
    visit("first", "seed");
    visit("Cancel · Esc", "first");
    visit("Settings", "settings");
    for (const char* tab : {"Picture", "Sound", "Controls"}) visit(tab, "settings");
    visit("Back", "first");
    visit("Play", "garage");
    visit("Boards", "boards");
    visit("Back", "garage");
    ada.click("Start");
    ada.key(SDL_SCANCODE_UP);
    ada.wait(1s);
    ada.key(SDL_SCANCODE_UP, SDL_KEYUP);
    ada.tap({SDL_SCANCODE_ESCAPE});
    look(ada.at<MenuScreen>().form_for(ada.game.display));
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
    ada.click(ada.game.settings().seed);
    ada.tap({SDL_SCANCODE_BACKSPACE});
    ada.type(text);
    ada.tap({SDL_SCANCODE_RETURN});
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
  for (const Size window : {Size{1280, 720}, {320, 240}, {600, 900}, {2560, 1080}}) {
    for (const std::int32_t density : {100, 125, 200}) {
      for (const std::int32_t scale : {0, density}) {
        SCOPED_TRACE(fmt::format("{}x{} at {}%, scale {}%", window.width, window.height, density, scale));
        ada.game.display = {{window.width * density / 100, window.height * density / 100}, window};
        ada.game.settings().interface_percent = scale;
        tour(expect_tidy);
      }
    }
  }
}

TEST_F(Menus, AChosenScaleIsPixelsForEachUnitAsFarAsThereIsRoom) {
  ada.game.settings().interface_percent = 200;
  EXPECT_EQ(ada.game.overlay().pixels_per_unit, 1.25F);
  ada.game.display.pixels = {3840, 2160};
  EXPECT_EQ(ada.game.overlay().pixels_per_unit, 2);
}

std::size_t stops_reached(const Form& form, std::size_t start) {
  std::vector reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const SDL_Scancode key :
         {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT}) {
      SDL_Event event{};
      event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}};
      Cursor cursor;
      cursor.focus_on(reached[next]);
      cursor.handle(event, form, {});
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
  ada.tap({SDL_SCANCODE_ESCAPE});
  enter_seed(" ");
  EXPECT_THAT(ada.title(), testing::MatchesRegex("Marbles - [a-z]+-[a-z]+-[0-9]{2}"));
  enter_seed("marbles://loop?seed=round");
  EXPECT_EQ(ada.title(), "Marbles - round - loop");
}

TEST_F(Menus, SeedsThatLookAlikeAreToldApartOnEveryScreen) {
  for (const Mode mode : {Mode::title, Mode::garage, Mode::boards, Mode::play, Mode::loop}) {
    ada.go({mode, "4\u00A08 15"});
    EXPECT_THAT(ada.texts(), testing::Contains("4<U+00A0>8 15"));
    EXPECT_THAT(ada.title(), testing::HasSubstr("4<U+00A0>8 15"));
  }
}

TEST_F(Menus, ALongLinkIsTakenWhole) {
  ada.click("first");
  ada.type("marbles://loop?");
  for (int part = 0; part < 100; ++part) ada.type("later=0123456789&");
  ada.type("seed=far");
  ada.tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(ada.title(), "Marbles - far - loop");
}

TEST_F(Menus, CommandsGoByPositionOnAnyLayoutAndControlShortcutsByLetter) {
  const auto key = [](SDL_Scancode position, SDL_Keycode letter, std::uint16_t modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {position, letter, modifiers, 0}};
    return event;
  };
  ada.go({Mode::watch});
  EXPECT_NE(ada.game.command_in(key(SDL_SCANCODE_R, 'p')), SDL_SCANCODE_P) << "Dvorak: it restarts";
  EXPECT_EQ(ada.game.command_in(key(SDL_SCANCODE_P, U'з')), SDL_SCANCODE_P);
  ada.game.handle(key(SDL_SCANCODE_M, U'ь'));
  EXPECT_TRUE(ada.game.settings().muted);
  EXPECT_TRUE(is_shortcut(key(SDL_SCANCODE_V, U'м', KMOD_LCTRL), SDLK_v));
  EXPECT_TRUE(is_shortcut(key(SDL_SCANCODE_PERIOD, 'v', KMOD_LCTRL), SDLK_v));
  EXPECT_FALSE(is_shortcut(key(SDL_SCANCODE_V, 'k', KMOD_LCTRL), SDLK_v));
}

TEST_F(Menus, APadCanTypeASeed) {
  ada.push({SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
            SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
            SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A,
            SDL_CONTROLLER_BUTTON_START});
  EXPECT_EQ(ada.title(), "Marbles - qw");
}

TEST_F(Menus, SeedsAreGoneBackAndForwardThroughInAnyModeButNeverMidRun) {
  enter_seed("second");
  ada.click("Daily");
  ada.tap({SDL_SCANCODE_LEFTBRACKET});
  EXPECT_EQ(ada.title(), "Marbles - second - garage");
  ada.click("Start");
  ada.key(SDL_SCANCODE_LEFT, SDL_KEYDOWN, KMOD_LALT);
  ada.key(SDL_SCANCODE_LEFT, SDL_KEYUP);
  ada.tap({SDL_SCANCODE_UP});
  ada.wait(1s);
  ada.tap({SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_N});
  EXPECT_EQ(ada.title(), "Marbles - first - racing");
  ada.tap({SDL_SCANCODE_DELETE, SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(ada.title(), "Marbles - first - garage");
  ada.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN});
  EXPECT_EQ(ada.title(), "Marbles - " + proto::daily_seed());
}

TEST_F(Menus, ChoicesOutlastTheGameButOptionsDoNot) {
  ada.game.settings().name = "For once";
  ada.game.profile.forget_changes();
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
  ada.tap({SDL_SCANCODE_L});
  EXPECT_EQ(load_settings(home.path()), (Settings{.seed = "first",
                                                  .seeds = {"first"},
                                                  .car = "cork",
                                                  .racers = 12,
                                                  .race_autopilot = true,
                                                  .music_percent = 50,
                                                  .keys = {{"jump", {SDL_SCANCODE_L, 0}}}}));
}

TEST_F(Menus, TheGarageShowsEachCarsBestAndTheAutopilotsMedals) {
  ada.go({Mode::play, "first", "rubber"});
  const std::int64_t best_mm = ada.drive(3s);
  ada.click("Garage");
  const std::int64_t autopilot_mm =
      scenarios::autopilot_run("first", max_run_ticks, *find_car(scenarios::rules(), "rubber"))
          .run()
          .state()
          .progress.distance_mm;
  EXPECT_THAT(ada.reading(),
              testing::AllOf(testing::HasSubstr(fmt::format("steel not driven rubber {} m", best_mm / 1000)),
                             testing::HasSubstr(fmt::format("Gold {}0 m", autopilot_mm * 8 / 100'000))));
}

TEST(TextField, EditsWholeCharactersAndTakesOnlySoMuch) {
  TextField field("old");
  field.insert("aé李🎲\r\n");
  field.erase_backwards();
  EXPECT_EQ(field.shown(2), "…é李|");
  for (int times = 0; times < 9999; ++times) field.insert("李");
  EXPECT_EQ(field.text().size(), 8190U);
}

}  // namespace
}  // namespace marbles::client
