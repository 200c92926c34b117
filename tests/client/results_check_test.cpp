#include "client/draws/results_check.h"

#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "client/draws/made_up_names.h"
#include "client/draws/name_list.h"
#include "client/draws/results.h"
#include "tests/scenarios/drivers.h"

namespace marbles::client {
namespace {

using testing::HasSubstr;

RacePlan draw_of(std::string_view names, const std::string& seed = "check") {
  return {&newest_race_edition(), seed, draw_grid(seed, parse_names(names).value().entrants), 40'000};
}

Race run_to_its_end(const RacePlan& plan) {
  Race race = plan.start();
  while (!race.over()) race.step();
  return race;
}

boost::json::object final_results(const RacePlan& plan) { return results_json(plan, run_to_its_end(plan)); }

/// "valid", or the first difference.
std::string verdict_on_text(std::string_view text) {
  const auto claimed = read_results(text);
  if (!claimed) return claimed.error();
  Race race = claimed->plan.start();
  while (claimed->needs_more(race)) race.step();
  return find_difference(*claimed, race).value_or("valid");
}

std::string verdict_on(const boost::json::value& results) {
  return verdict_on_text(boost::json::serialize(results));
}

std::string verdict_with(boost::json::value results, std::string_view pointer,
                         const boost::json::value& value) {
  results.at_pointer(pointer) = value;
  return verdict_on(results);
}

TEST(ResultsCheck, PassesEveryKindOfDrawInEveryEdition) {
  for (const RaceEdition& edition : race_editions()) {
    RacePlan plan = draw_of("Eve\n李\nEve\nIvo\nZoë");
    plan.edition = &edition;
    EXPECT_EQ(verdict_on(final_results(plan)), "valid");
    plan.winners = 3;
    plan.last_wins = true;
    EXPECT_EQ(verdict_on(final_results(plan)), "valid");
    plan.grid = made_up_names(plan.seed, 4);
    EXPECT_EQ(verdict_on(final_results(plan)), "valid");
  }
}

TEST(ResultsCheck, NoFieldCanBeChangedUnnoticed) {
  const boost::json::object results = final_results(draw_of("Eve\nIvo\nUma\nAda"));
  const auto changed = [](const boost::json::value& value) -> boost::json::value {
    if (value.is_number()) return value.to_number<std::int64_t>() + 1;
    if (value.is_bool()) return !value.get_bool();
    return value.is_string() ? boost::json::value("Bob") : boost::json::value(boost::json::array{"Bob"});
  };
  for (const auto& field : results)
    EXPECT_NE(verdict_with(results, '/' + std::string(field.key()), changed(field.value())), "valid")
        << field.key();
  // Which line of its file a name stood on is the holder's own word, and decides nothing.
  for (const auto& field : results.at("standings").at(1).as_object()) {
    if (field.key() == "line") continue;
    EXPECT_NE(verdict_with(results, "/standings/1/" + std::string(field.key()), changed(field.value())),
              "valid")
        << field.key();
  }
}

TEST(ResultsCheck, NamesTheFirstDifferenceWhenTwoPeopleAreSwapped) {
  boost::json::value results = final_results(draw_of("Eve\nIvo\nUma\nAda"));
  const auto swap_first_two = [&](const std::string& key) {
    swap(results.at_pointer("/standings/0/" + key), results.at_pointer("/standings/1/" + key));
  };
  swap_first_two("name");
  EXPECT_THAT(
      verdict_on(results),
      testing::ContainsRegex(R"(^.standings\[0\].name is "...", but the seed gives grid place . to "...")"));
  swap_first_two("line");
  swap_first_two("grid");
  EXPECT_THAT(verdict_on(results),
              testing::ContainsRegex(R"(^.standings\[0\].name is "...", but the race gives "...")"));
}

TEST(ResultsCheck, RefusesWhatIsNoFinishedRaceWithoutRunningOne) {
  const auto refusal_of = [](std::string_view text) {
    const auto claimed = read_results(text);
    return claimed ? "" : claimed.error();
  };
  RacePlan plan = draw_of("Eve\nIvo");
  EXPECT_THAT(refusal_of(boost::json::serialize(results_json(plan, plan.start()))),
              HasSubstr("stopped before"));
  EXPECT_THAT(refusal_of(results_csv(plan, plan.start())), HasSubstr("saved as .json"));
  plan.finish_mm.reset();
  EXPECT_THAT(refusal_of(boost::json::serialize(results_json(plan, plan.start()))),
              HasSubstr("no finish line"));
  EXPECT_THAT(refusal_of(""), HasSubstr("not valid JSON"));
  EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("not valid JSON"));
  EXPECT_THAT(refusal_of("[]"), HasSubstr("does not hold the results"));
  EXPECT_THAT(refusal_of("\x89PNG"), HasSubstr("not text"));
  EXPECT_THAT(refusal_of(std::string(max_results_bytes + 1, ' ')), HasSubstr("larger than"));
}

TEST(ResultsCheck, RefusesAValueOfAnyWrongKindAnywhere) {
  const boost::json::value results = final_results(draw_of("Eve\nIvo"));
  const boost::json::array wrong{
      nullptr, -1, 1e300, 0.5, "", "a\nb", boost::json::array{1, 2}, boost::json::object{}};
  for (const char* pointer : {"/race_version", "/seed", "/names_sha256", "/finish_mm", "/ticks", "/racers",
                              "/last_wins", "/winners", "/standings", "/standings/0", "/standings/0/name",
                              "/standings/0/line", "/standings/0/grid"}) {
    for (const boost::json::value& value : wrong)
      EXPECT_NE(verdict_with(results, pointer, value), "valid") << pointer << ' ' << value;
  }
}

TEST(LastWins, GivesPrizesFromTheBottomUpAndOnlyOnceTheRaceIsOver) {
  RacePlan plan = draw_of("Eve\nEve\nEve\nIvo\nUma");
  plan.last_wins = true;
  plan.winners = 3;
  Race race = plan.start();
  for (; !race.over(); race.step()) ASSERT_TRUE(winners_of(plan, race).empty());
  const std::vector<Standing> winners = winners_of(plan, race);
  ASSERT_EQ(winners.size(), 3U);
  EXPECT_EQ(rank_of(race, winners[0].grid), 5U);
  EXPECT_GT(rank_of(race, winners[1].grid), rank_of(race, winners[2].grid));
  EXPECT_EQ(
      count_people({plan.grid[winners[0].grid], plan.grid[winners[1].grid], plan.grid[winners[2].grid]}), 3U);
}

TEST(LastWins, AStragglerThatNeverFinishesWins) {
  RacePlan plan = draw_of("Eve\nIvo\nUma");
  plan.last_wins = true;
  plan.player = &scenarios::glass();  // Who touches no key.
  const Race race = run_to_its_end(plan);
  ASSERT_EQ(race.finishers(), 2U);
  EXPECT_EQ(winners_of(plan, race).front().grid, race.hero());
}

// A race knows no names, so it is the shuffle that makes a draw fair. `marbles-study draw` runs the races
// too.
TEST(Tickets, EachPlaceOfTheGridGoesToAPersonByTheirShare) {
  constexpr std::int32_t seeds = 2000;
  const std::vector<Entrant> tickets = parse_names("Ann*3\nIvo", {.has_multipliers = true}).value().entrants;
  std::array<double, 4> anns_share{};
  for (std::int32_t seed = 0; seed < seeds; ++seed) {
    const std::vector<Entrant> grid = draw_grid(scenarios::seed_number(seed), tickets);
    for (std::size_t place = 0; place < grid.size(); ++place)
      anns_share.at(place) += grid[place].name == "Ann" ? 1.0 / seeds : 0;
  }
  EXPECT_THAT(anns_share, testing::Each(testing::DoubleNear(0.75, 0.03)));
}

}  // namespace
}  // namespace marbles::client
