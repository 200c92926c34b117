#include "client/screens/watch_screen.h"

#include <gmock/gmock.h>

#include "client/library/album.h"
#include "client/library/files.h"
#include "client/screens/podium.h"
#include "client/watch/results.h"
#include "common/watch/standings.h"
#include "tests/scenarios/camera_check.h"
#include "tests/scenarios/pack_check.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::Contains;

constexpr Display whole_window{{1280, 720}};

void press(Screen& screen, SDL_Scancode code) {
  SDL_Event event{};
  event.type = SDL_KEYDOWN;
  event.key.keysym.scancode = code;
  screen.handle(event, whole_window);
}

void let_pass(Screen& screen, std::chrono::milliseconds time) {
  for (; time > 0ms; time -= 50ms) screen.advance(50ms);
}

std::vector<std::string> texts_of(Screen& screen) {
  std::vector<std::string> all;
  for (const auto& item : screen.overlay(whole_window).items) {
    if (const auto* label = std::get_if<Label>(&item)) all.push_back(label->text);
  }
  return all;
}

TEST(WatchScreen, ShowsTheSameRaceWhereverTheCameraLooksAndAtAnyPace) {
  const Event event = scenarios::event_of("camera", 30, 150'000);
  const scenarios::Scratch folder;
  WatchScreen screen({event, {}}, folder.path() / "out.csv");
  Rng rng(1);
  while (!screen.broadcast().race().over()) {
    press(screen, rng.pick(std::array{SDL_SCANCODE_SPACE, SDL_SCANCODE_D, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
                                      SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}));
    screen.advance(std::chrono::milliseconds(rng.between(1, 300)));
    ASSERT_FALSE(screen.scene().marbles.empty());
  }
  Race unseen = event.start();
  scenarios::run_race(unseen, 100'000);
  EXPECT_EQ(screen.broadcast().race().state_hash(), unseen.state_hash());
  EXPECT_EQ(read_file(folder.path() / "out.csv", 100'000), results_csv(event, unseen));
  EXPECT_THAT(texts_of(screen), Contains("WINNER"));
}

TEST(WatchScreen, PausesSlowsAndHurries) {
  WatchScreen screen({scenarios::event_of("pace", 6), {}});
  const auto ticks_after = [&](SDL_Scancode key) {
    const std::int32_t before = screen.broadcast().race().tick();
    press(screen, key);
    let_pass(screen, 4s);
    return screen.broadcast().race().tick() - before;
  };
  EXPECT_EQ(ticks_after(SDL_SCANCODE_A), 60);
  EXPECT_EQ(ticks_after(SDL_SCANCODE_RETURN), 0);
  EXPECT_EQ(ticks_after(SDL_SCANCODE_RETURN), 240);
  EXPECT_EQ(ticks_after(SDL_SCANCODE_UP), 480);
  press(screen, SDL_SCANCODE_DOWN);
  EXPECT_EQ(ticks_after(SDL_SCANCODE_DOWN), 120);
}

TEST(WatchScreen, FollowsTheHeroTheLeaderAClickOrASearch) {
  Event event = scenarios::event_of("pick", 40);
  event.grid[33].name = "Zoë Ångström";
  WatchScreen screen({event, {}});
  const Broadcast& shown = screen.broadcast();
  let_pass(screen, 6s);
  EXPECT_EQ(shown.subject(), shown.race().hero());
  press(screen, SDL_SCANCODE_SPACE);
  EXPECT_EQ(shown.subject(), shown.race().leader());

  SDL_Event click{};
  click.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 100, .y = 102};
  screen.handle(click, whole_window);
  EXPECT_EQ(rank_of(shown.race(), shown.subject()), 3U);

  press(screen, SDL_SCANCODE_F);
  SDL_Event typing{};
  typing.text = {.type = SDL_TEXTINPUT, .text = "OE angé"};
  screen.handle(typing, whole_window);
  press(screen, SDL_SCANCODE_BACKSPACE);
  press(screen, SDL_SCANCODE_RETURN);
  EXPECT_EQ(shown.subject(), 33U);
  EXPECT_FALSE(screen.is_typing());
  EXPECT_THAT(texts_of(screen), Contains("Zoë Ångström").Times(3));
}

TEST(WatchScreen, TheKeypadsEnterEndsASearchToo) {
  WatchScreen screen({scenarios::event_of("pick", 6), {}});
  press(screen, SDL_SCANCODE_F);
  press(screen, SDL_SCANCODE_KP_ENTER);
  EXPECT_FALSE(screen.is_typing());
  EXPECT_EQ(screen.broadcast().focus(), Broadcast::Focus::chosen);
}

Event draw_among(const std::vector<std::string>& names, std::size_t winners = 1) {
  Event event{&newest_edition(), "draw", {}, 20'000, nullptr, winners, "a few names"};
  for (const std::string& name : names)
    event.grid.push_back({name, static_cast<std::int32_t>(event.grid.size()) + 1});
  return event;
}

void watch_to_the_end(WatchScreen& screen) {
  while (!screen.broadcast().race().over()) screen.advance(50ms);
}

TEST(WatchScreen, AsksBeforeARaceWithNamesIsEndedOrStartedAgain) {
  WatchScreen screen({draw_among({"Eve", "Ivo"}), {}});
  EXPECT_THAT(texts_of(screen), testing::IsSupersetOf({"a few names", "Seed: draw"}));
  let_pass(screen, 4s);
  for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R}) {
    press(screen, key);
    let_pass(screen, 1s);
    EXPECT_THAT(texts_of(screen), Contains("It is not over yet."));
    press(screen, SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(screen.broadcast().race().tick(), 60);
    EXPECT_FALSE(screen.closed());
  }
  press(screen, SDL_SCANCODE_R);
  press(screen, SDL_SCANCODE_RETURN);
  EXPECT_EQ(screen.broadcast().race().tick(), 0);
  press(screen, SDL_SCANCODE_ESCAPE);
  press(screen, SDL_SCANCODE_RETURN);
  EXPECT_TRUE(screen.closed());
}

TEST(WatchScreen, LeavesAtOnceWhenNothingIsAtStake) {
  WatchScreen show({scenarios::event_of("show", 6), {}});
  WatchScreen draw({draw_among({"Eve", "Ivo"}), {}});
  watch_to_the_end(draw);
  for (WatchScreen* screen : {&show, &draw}) {
    press(*screen, SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(screen->closed());
  }
}

TEST(WatchScreen, FinalResultsThatCouldNotBeWrittenOutlastARerun) {
  const scenarios::Scratch folder;
  WatchScreen screen({draw_among({"Eve", "Ivo"}), {}}, folder.path() / "gone" / "out.csv");
  watch_to_the_end(screen);
  const std::string finished = results_csv(screen.broadcast().event(), screen.broadcast().race());
  press(screen, SDL_SCANCODE_R);
  ASSERT_EQ(screen.broadcast().race().tick(), 0);
  EXPECT_EQ(screen.unsaved_results().value_or(ResultsFile{}).text, finished);
}

TEST(Podium, HasAPersonOnceHoweverManyTicketsTheyHold) {
  for (const std::size_t winners : {1U, 2U}) {
    WatchScreen screen({draw_among({"Eve", "Eve", "Eve", "Eve", "Ivo"}, winners), {}});
    watch_to_the_end(screen);
    Overlay overlay(whole_window);
    add_podium(overlay, screen.broadcast(), "");
    std::vector<std::string> names;
    for (const auto& item : overlay.items) {
      const auto* label = std::get_if<Label>(&item);
      if (label == nullptr || (label->text != "Eve" && label->text != "Ivo")) continue;
      names.push_back(label->text);
      EXPECT_GT(label->max_height, 0) << "a long name would be cut short";
    }
    if (winners == 1) names.erase(names.begin());  // The headline.
    EXPECT_THAT(names, testing::UnorderedElementsAre("Eve", "Ivo"));
  }
}

TEST(Album, NamesAPictureSafelyAndNeverReplacesOne) {
  const scenarios::Scratch home;
  const std::filesystem::path first = add_to_album(home.path(), "../$(rm) Zoë/李\n", 0, "one");
  const std::filesystem::path second = add_to_album(home.path(), "../$(rm) Zoë/李\n", 0, "two");
  EXPECT_EQ(first.parent_path(), home.path() / "pictures");
  EXPECT_THAT(first.filename().string(), testing::MatchesRegex("[0-9-]+rm-zoe\\.png"));
  EXPECT_EQ(read_file(first, 9) + read_file(second, 9), "onetwo");
}

}  // namespace
}  // namespace marbles::client
