#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "client/draws/list_store.h"
#include "client/draws/results.h"
#include "client/library/files.h"
#include "client/screens/watch_screen.h"
#include "tests/scenarios/names.h"
#include "tests/scenarios/player.h"
#include "tests/scenarios/screen_pictures.h"
#include "tests/scenarios/signed_runs.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::UnorderedElementsAre;

/// Someone at the Draw screen.
class Teacher : public scenarios::Player {
 public:
  explicit Teacher(const std::filesystem::path& home) : Player(home) {
    app.draw_seed = [home] {
      return fmt::format("k7mq-2xvd-9hrt-{:04}",
                         ListStore(home).series("").size() + ListStore(home).series("Class 5b").size());
    };
    go({});
    press("Draw");
  }

  void paste(const std::string& text) {
    host.copied = text;
    send({.type = EventType::key_down, .key = Key::v, .letter = U'v', .control = true});
  }

  void drop(const std::filesystem::path& file, const std::string& bytes) {
    write_file(file, bytes);
    send({.type = EventType::file_drop, .text = file});
  }

  void answer(const std::string& text) {
    type(text);
    tap({Key::enter});
  }

  /// The shortest race there is.
  void start() {
    for (std::int32_t presses = 0; std::ranges::count(texts(), "20 s") == 0; ++presses) {
      ASSERT_LT(presses, 8) << reading();
      press("Length");
    }
    press("Start the race");
  }

  [[nodiscard]] const WatchedRace& watched() const { return at<WatchScreen>().watched(); }

  /// Up to the podium. Gives the winners.
  std::vector<std::string> watch() {
    while (!watched().has_podium()) wait(1s, 500ms);
    std::vector<std::string> names;
    for (const Standing& winner : winners_of(watched().plan(), watched().race()))
      names.push_back(watched().plan().grid[winner.grid].name);
    return names;
  }

  [[nodiscard]] std::vector<std::string> racers() const {
    std::vector<std::string> names;
    for (const Entrant& entrant : watched().plan().grid) names.push_back(entrant.name);
    return names;
  }

  /// It may be under "More".
  void use_bar(const std::string& name) {
    if (std::ranges::none_of(elements(), [&](const Element& element) {
          return element.stop >= 0 && element.name.starts_with(name);
        }))
      press("More");
    press(name);
  }

  std::string exported(const std::string& ending) {
    for (const auto& file : std::filesystem::directory_iterator(host.data_folder() / "exports")) {
      if (file.path().extension() == ending) return read_file(file, 1'000'000);
    }
    return "";
  }
};

class DrawTest : public testing::Test {
 protected:
  scenarios::Scratch home;
  scenarios::Scratch files;
  Teacher ada{home.path()};
};

TEST_F(DrawTest, ALinkReplaysTheDrawForSomebodyElse) {
  ada.paste(scenarios::pasted_sheet(scenarios::mixed_names(30)));
  EXPECT_THAT(ada.reading(), HasSubstr("30 names from the column Name"));
  ada.click("Björn");
  ada.click("李小龙");
  ada.press("How many win?");
  ada.answer("3");
  ada.start();
  EXPECT_THAT(ada.racers(), testing::AllOf(SizeIs(28), Not(Contains("Björn")), Not(Contains("李小龙"))));
  const std::vector<std::string> winners = ada.watch();
  ASSERT_THAT(winners, SizeIs(3));
  ada.press("Copy the result");
  EXPECT_THAT(ada.host.copied, testing::StartsWith(fmt::format("1. {}\n2. {}\n3. {}\nmarbles://watch?",
                                                               winners[0], winners[1], winners[2])));

  Teacher parent(files.path());
  parent.paste(ada.host.copied);
  EXPECT_EQ(parent.watch(), winners);
  EXPECT_EQ(parent.watched().plan().grid, ada.watched().plan().grid);
  EXPECT_THAT(ListStore(files.path()).series(""), IsEmpty()) << "a replay is no race of the viewer's series";
}

TEST_F(DrawTest, AListFromBeforeThereWereLapsOpensWholeAndOnTheLine) {
  SavedList list{"Class 5b"};
  list.text = "Eve\nIvo";
  list.options.seconds = 45;
  ListStore(files.path()).save(list);
  SQLite::Database(files.path() / "lists.db", SQLite::OPEN_READWRITE)
      .exec("ALTER TABLE lists DROP is_on_loop; ALTER TABLE lists DROP laps; PRAGMA user_version = 1");

  const SavedList opened = ListStore(files.path()).list(list.title);
  EXPECT_EQ(opened.text, list.text);
  EXPECT_EQ(opened.options.seconds, 45);
  EXPECT_FALSE(opened.options.is_on_loop);
  EXPECT_EQ(opened.options.laps, DrawOptions{}.laps);
}

TEST_F(DrawTest, AScreenReaderGetsTheWinnersAndNotTheStandingsBetweenThem) {
  ada.paste("Eve\nIvo\nUma");
  ada.press("How many win?");
  ada.tap({Key::backspace});
  ada.answer("2");
  ada.start();
  const std::vector<std::string> winners = ada.watch();
  std::vector<std::string> read;
  for (const Element& element : ada.elements()) {
    if (element.stop < 0) read.push_back(element.name);
  }
  EXPECT_THAT(read, ElementsAre("1. " + winners.at(0), "2. " + winners.at(1)));
}

TEST_F(DrawTest, TypedNamesRaceAndNoLetterIsACommand) {
  for (const char* name : {"Mo", "Pam*2"}) {
    ada.tap({Key::m, Key::p, Key::l});
    ada.answer(name);
  }
  ada.tap({Key::up, Key::up});
  ada.type("na");
  ada.tap({Key::tab, Key::enter});
  EXPECT_THAT(ada.racers(), UnorderedElementsAre("Mona", "Pam", "Pam"));
  EXPECT_FALSE(ada.app.settings().muted || ada.app.wants_picture);
}

TEST_F(DrawTest, SaysThatEqualNamesAreOnePerson) {
  ada.paste("Ann*3\nIvo");
  EXPECT_THAT(ada.reading(), testing::AllOf(HasSubstr("×3"), Not(HasSubstr("Equal names"))));
  ada.paste("Ann\nIvo\nAnn ");
  EXPECT_THAT(ada.reading(), HasSubstr("Equal names, such as Ann, are one person"));
}

TEST_F(DrawTest, AsksForTheColumnWhereThatIsNotClear) {
  ada.paste("Reiter\tPferd\tLose\nEve\tBlitz\t2\nIvo\tStern\t1\n");
  EXPECT_THAT(ada.reading(), HasSubstr("Press Columns"));
  ada.press("Start the race");
  ada.press("Columns");
  ada.press("Column 1");
  ada.press("The first row is a header");
  ada.press("Column 3");
  ada.press("Column 3");
  ada.press("Done");
  ada.start();
  EXPECT_THAT(ada.racers(), UnorderedElementsAre("Eve", "Eve", "Ivo"));
}

TEST_F(DrawTest, AFileDroppedAnywhereOpensHereAndABadOneLosesNothing) {
  ada.go({});
  ada.drop(files.path() / "Class.CSV",
           "\uFEFFClass 5b;\r\nLast name;First name\r\n;\r\nElm;Eve\r\nOak;Ivo\r\n");
  for (const auto& [name, cause] :
       {std::pair{"old.csv", "old.csv is not in UTF-8"}, std::pair{"book.xlsx", "is a workbook"},
        std::pair{"x.json", "x.json: "}}) {
    ada.drop(files.path() / name, "Zo\xEB\nIvo\n");
    EXPECT_THAT(ada.reading(), HasSubstr(cause));
    ada.wait(20s);
  }
  ada.start();
  EXPECT_THAT(ada.racers(), UnorderedElementsAre("Eve Elm", "Ivo Oak"));
}

TEST_F(DrawTest, ListsAndTheirChoicesOutlastARestartAndAPasteReplacesNoNamedOne) {
  ada.paste("Eve\nIvo\nUma");
  ada.press("Uma");
  ada.press("Save the list");
  ada.answer("Class 5b");
  ada.paste("Bo\nCy");
  ada.paste("A slip");
  ada.press("Undo");
  ada.quit();

  Teacher next_day(home.path());
  EXPECT_THAT(next_day.reading(), HasSubstr("2 names"));
  next_day.press("Save the list");
  next_day.answer("Class 5b");
  EXPECT_THAT(next_day.reading(), HasSubstr("Another list has that name"));
  next_day.tap({Key::escape});
  next_day.press("Lists");
  next_day.press("Class 5b");
  next_day.start();
  EXPECT_THAT(next_day.racers(), UnorderedElementsAre("Eve", "Ivo"));
}

TEST_F(DrawTest, ADeletedListLeavesNoNameInTheFile) {
  ada.paste("Rumpelstiltskin\nIvo");
  ada.start();
  ada.watch();
  ada.tap({Key::escape});
  ada.press("Lists");
  ada.press("Delete");
  ada.press("Delete it");
  ada.quit();
  for (const auto& file : std::filesystem::directory_iterator(home.path()))
    EXPECT_THAT(read_file(file, 1'000'000), Not(HasSubstr("Rumpelstiltskin"))) << file;
}

TEST_F(DrawTest, EveryoneWinsOnceWhereEarlierWinnersAreLeftOutEvenAcrossARestart) {
  ada.paste("Eve*4\nIvo\nUma");
  ada.start();
  std::vector<std::string> winners = ada.watch();
  ada.press("Draw again, without");
  winners.push_back(ada.watch().at(0));
  ada.quit();

  Teacher next_day(home.path());
  next_day.press("Leave out earlier winners");
  next_day.start();
  winners.push_back(next_day.watch().at(0));
  EXPECT_THAT(winners, UnorderedElementsAre("Eve", "Ivo", "Uma"));
  next_day.press("Draw again, with everyone");
  EXPECT_THAT(next_day.racers(), SizeIs(6));
}

TEST_F(DrawTest, ASeriesCountsEachRaceOnceAndCanBeSavedAndStartedAnew) {
  ada.paste("Eve\n=Ivo");
  ada.start();
  const std::string first = ada.watch().at(0);
  ada.use_bar("Replay");
  ada.watch();
  ada.press("Draw again, with everyone");
  const std::string second = ada.watch().at(0);
  ada.use_bar("Series");
  ada.press("Save CSV");
  const auto points = [](bool wins) { return wins ? 25 : 18; };
  const int in_first = points(first == "=Ivo");
  const int in_second = points(second == "=Ivo");
  EXPECT_THAT(ada.exported(".csv"),
              testing::ContainsRegex(fmt::format("first_places,race_1,race_2\r.*,'=Ivo,{},.,{},{}\r",
                                                 in_first + in_second, in_first, in_second)));
  ada.press("New series");
  ada.press("Start anew");
  EXPECT_THAT(ListStore(home.path()).series(""), IsEmpty());
}

TEST_F(DrawTest, SavedResultsAreWholeBeforeTheLastMarbleIsInAndAreCheckedWhenDropped) {
  ada.paste(scenarios::pasted_sheet(scenarios::mixed_names(40)));
  ada.press("Seed");
  ada.answer("announced");
  ada.start();
  ada.watch();
  ASSERT_FALSE(ada.watched().race().over());
  ada.use_bar("Save the results");
  boost::json::value results = boost::json::parse(ada.exported(".json"));
  EXPECT_EQ(results.at("seed"), "announced");

  Teacher auditor(files.path());
  auditor.drop(files.path() / "draw.json", boost::json::serialize(results));
  auditor.watch();
  EXPECT_THAT(auditor.reading(), HasSubstr("The file matches this race"));
  auditor.tap({Key::escape});
  boost::json::array& standings = results.at("standings").as_array();
  std::swap(standings[0], standings[1]);
  auditor.drop(files.path() / "draw.json", boost::json::serialize(results));
  auditor.watch();
  EXPECT_THAT(auditor.reading(), HasSubstr("The file does not match this race"));
}

TEST_F(DrawTest, SplitsIntoTeamsThatDifferByOnePersonAtMost) {
  ada.paste("A*3\nB\nC\nD\nE");
  for (int step = 0; step < 3; ++step) ada.press("The draw decides");
  ada.start();
  ada.watch();
  EXPECT_THAT(teams_of(ada.watched().plan(), ada.watched().race()), ElementsAre(SizeIs(3), SizeIs(2)));
  EXPECT_THAT(ada.texts(), testing::IsSupersetOf({"Team 1", "Team 2", "A", "B", "C", "D", "E"}));
  EXPECT_THAT(winners_in(ListStore(home.path()).series("")), IsEmpty());
}

TEST_F(DrawTest, APadAloneHoldsADrawAndTheNext) {
  ada.push({PadButton::left});
  ada.press("Names");
  ada.push({PadButton::down, PadButton::a, PadButton::start, PadButton::y, PadButton::a});
  ASSERT_THAT(ada.racers(), SizeIs(1));
  const std::string seed = ada.watched().plan().seed;
  ada.watch();
  ada.push({PadButton::a});
  EXPECT_NE(ada.watched().plan().seed, seed);
}

TEST_F(DrawTest, ACleanViewShowsTheRaceAndNoControl) {
  ada.paste("Eve\nIvo");
  ada.start();
  ada.use_bar("OBS link");
  Teacher obs(files.path());
  ASSERT_EQ(obs.app.open_link(ada.host.copied), std::nullopt);
  EXPECT_THAT(obs.texts(), testing::AllOf(Contains("Eve"), Not(Contains("Back"))));
  obs.watch();
  EXPECT_THAT(obs.texts(), testing::AllOf(Contains("WINNER"), Not(Contains("Back"))));
}

TEST_F(DrawTest, TheSeedOfADrawDoesNotBecomeThePlayersTrack) {
  const std::string seed = ada.app.settings().seed;
  ada.paste("Eve\nIvo");
  ada.start();
  EXPECT_EQ(ada.app.settings().seed, seed);
}

class DrawLayout : public DrawTest {
 protected:
  void check(const std::string& name) {
    for (const Display& display : scenarios::usual_displays) {
      ada.app.display = display;
      ada.host.own_traits = display.touch ? HostTraits{false, true, true} : HostTraits{};
      EXPECT_THAT(scenarios::layout_faults(ada.form()), IsEmpty())
          << name << " at " << scenarios::name_of(display);
      pictures.save(ada.app, name);
    }
  }

  scenarios::ScreenPictures pictures;
};

TEST_F(DrawLayout, EveryScreen) {
  check("draw-empty");
  ada.paste("Reiter\tPferd\nEve\tBlitz\nIvo\tStern\n");
  check("draw-problem");
  std::vector<std::string> names = scenarios::mixed_names(29);
  names.emplace_back("Ann");
  ada.paste(scenarios::pasted_sheet(names));
  ada.press("Zoë");
  ada.press("Save the list");
  ada.answer("Class 5b");
  check("draw");
  ada.app.display = scenarios::usual_displays.front();
  ada.press("Show all");
  check("draw-people");
  ada.press("Done");
  ada.press("Columns");
  check("draw-columns");
  ada.press("Done");
  ada.start();
  check("draw-line-up");
  ada.watch();
  check("draw-podium");
  ada.press("Draw again, with everyone");
  ada.watch();
  ada.use_bar("Series");
  check("draw-series");
  ada.press("View");
  check("draw-races");
  ada.tap({Key::escape, Key::escape});
  check("draw-with-winners");
  ada.press("Lists");
  check("draw-lists");
}

}  // namespace
}  // namespace marbles::client
