// The font, the icons, the theme and the motion.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <fstream>
#include <map>

#include "client/ui/icons.h"
#include "client/ui/motion.h"
#include "client/ui/word_icons.h"
#include "tests/scenarios/layout_check.h"
#include "tests/scenarios/player.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;

float real_width(const std::string& text) { return scenarios::typeset_width({.text = text, .size = 200}, 1); }

TEST(Font, AClockIsAsWideWhateverItReads) {
  for (std::int32_t pair = 0; pair < 100; ++pair)
    EXPECT_NEAR(real_width(fmt::format("{0:02}:{0:02}.{0:02}", pair)), real_width("00:00.00"), 1) << pair;
}

TEST(Font, IsTheOneThatLayoutsAreReckonedWith) {
  for (char letter = '!'; letter <= '~'; ++letter) {
    const std::string text(1, letter);
    EXPECT_NEAR(real_width(text) * 1.03F, text_width(text, 200), 3) << text;
  }
  EXPECT_NEAR(real_width(icon::back), 200, 1);
  EXPECT_NEAR(real_width(logo_layers.back().character), 200 * logo_width, 1);
}

TEST(Icons, GoByWholeWordsAndByTheLongestPhrase) {
  EXPECT_STREQ(icon_for("Back")->icon, icon::back);
  EXPECT_STREQ(icon_for("Back to the checkpoint")->icon, icon::undo);
  EXPECT_STREQ(icon_for("Stage…")->icon, icon::stopwatch);
  EXPECT_EQ(icon_for("Backspace"), nullptr);
}

TEST(Theme, ThePagesHaveTheGamesColours) {
  const std::map<std::string, Ink> inks{
      {"text", ink::text}, {"quiet", ink::quiet}, {"gold", ink::gold},     {"good", ink::good},
      {"bad", ink::bad},   {"boost", ink::boost}, {"silver", ink::silver}, {"bronze", ink::bronze},
      {"dark", ink::dark}, {"card", ink::card},   {"well", ink::well},     {"key", ink::key},
      {"red", ink::red}};
  std::ifstream file(MARBLES_SOURCE_DIR "/packaging/art/theme.css");
  const std::string css(std::istreambuf_iterator<char>(file), {});
  for (const auto& [name, colour] : inks)
    EXPECT_THAT(css, testing::HasSubstr(fmt::format("--{}: #{:06x};", name, colour.rgb)));
}

TEST(Motion, ConfettiFillsThePictureAndIsGoneInFiveSeconds) {
  const auto pieces_at = [](float seconds) {
    Overlay overlay(Display{{1280, 720}});
    add_confetti(overlay, seconds);
    return overlay.items.size();
  };
  EXPECT_EQ(pieces_at(0), 0U);
  EXPECT_GT(pieces_at(1), 100U);
  EXPECT_EQ(pieces_at(4.99F), 0U);
}

TEST(Title, ShowsARaceDownTheSeedWhichStandsStillIfMotionIsReduced) {
  const scenarios::Scratch home;
  scenarios::Player ada(home.path());
  const auto moves = [&] {
    const Vec3 before = ada.app.screen().scene().marbles.front().position;
    ada.wait(500ms);
    return length(ada.app.screen().scene().marbles.front().position - before) > 0;
  };
  ada.go({Mode::title, "first"});
  const Scene first = ada.app.screen().scene();
  EXPECT_GT(first.marbles.size(), 20U);
  EXPECT_FALSE(first.models.empty());
  EXPECT_TRUE(moves());
  ada.app.settings().reduced_motion = true;
  ada.wait(50ms);
  EXPECT_FALSE(moves());
  ada.press("Random seed");
  EXPECT_EQ(ada.app.screen().scene().palette, palette_of(ada.app.settings().seed));
}

}  // namespace
}  // namespace marbles::client
