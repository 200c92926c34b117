#include <gmock/gmock.h>

#include <set>

#include "client/hud/podium.h"
#include "client/hud/race_hud.h"
#include "client/hud/standings_panel.h"
#include "tests/scenarios/layout_check.h"
#include "tests/scenarios/names.h"
#include "tests/scenarios/player.h"

namespace marbles::client {
namespace {

constexpr Display projector{{960, 540}};

WatchedRace shown_draw(const std::string& seed, std::size_t field, std::int64_t finish_mm,
                       std::size_t winners = 1) {
  return {scenarios::draw_of(seed, scenarios::mixed_names(field), finish_mm, winners), {}};
}

/// Where a point of the world is in the overlay, if it is in the picture.
std::optional<Vec2> in_overlay(const WatchedRace& watched, const Overlay& overlay, Vec3 point) {
  const Camera camera = watched.camera(1);
  const ScreenPoint place = project(camera, projector.pixels, point);
  if (dot(point - camera.eye, camera.target - camera.eye) <= 0 || !Rect{0, 0, 1, 1}.holds(place.x, place.y))
    return std::nullopt;
  return Vec2{place.x * overlay.width, place.y * overlay.height};
}

Vec3 marble_of(const WatchedRace& watched, std::uint32_t grid) {
  return watched.race().bodies().position[watched.race().slot_of(grid)];
}

TEST(RaceShow, EveryNameIsShownWholeBeforeTheStart) {
  for (const std::size_t field : {1U, 6U, 30U, 300U}) {
    WatchedRace watched = shown_draw("line-up", field, 60'000);
    TickClock clock;
    clock.start_countdown(line_up_seconds(watched.plan()));
    RaceHud hud(watched, clock);
    std::map<std::string, int> seconds;
    for (; hud.shows_line_up(); clock.play(std::chrono::seconds(1), watched)) {
      Overlay overlay(projector);
      hud.add_to(overlay);
      ASSERT_THAT(scenarios::cut_texts(overlay), testing::IsEmpty());
      for (const std::string& text : scenarios::texts_in(overlay)) ++seconds[text];
    }
    for (const Entrant& entrant : watched.plan().grid)
      ASSERT_GE(seconds[entrant.name], 3) << entrant.name << " of " << field;
  }
}

TEST(RaceShow, TagsNeverTouchEachOtherOrTheStandings) {
  for (const std::size_t field : {6U, 30U, 300U}) {
    WatchedRace watched = shown_draw("tags", field, 40'000);
    const TickClock clock;
    RaceHud hud(watched, clock);
    std::size_t most = 0;
    for (; !watched.has_podium(); watched.tick({})) {
      if (watched.race().tick() % 20 != 0) continue;
      Overlay overlay(projector);
      hud.add_to(overlay);
      std::vector<Rect> taken{StandingsPanel(watched, show_layout(overlay, {}).standings, true).area()};
      for (const auto& item : overlay.items) {
        const auto* tag = std::get_if<Label>(&item);
        if (tag == nullptr || !tag->is_decoration || tag->backing.opacity == 0) continue;
        const Rect pill = area_of(*tag).grown(tag->size * 0.64F, tag->size * 0.3F);
        for (const Rect& other : taken)
          ASSERT_FALSE(scenarios::overlap(pill, other)) << tag->text << " at " << watched.race().tick();
        taken.push_back(pill);
      }
      most = std::max(most, taken.size() - 1);
    }
    EXPECT_GE(most, 5U) << field;
  }
}

TEST(RaceShow, TheStandingsPassThroughTheWholeFieldAndCanBeScrolled) {
  WatchedRace watched = shown_draw("rows", 30, 400'000);
  const Rect room{0, 0, 230, 500};
  std::set<std::size_t> places;
  for (; watched.race().tick() < 10 * ticks_per_second; watched.tick({})) {
    for (float y = 10;
         const std::optional<std::uint32_t> grid = StandingsPanel(watched, room, true).racer_at(9, y);
         y += StandingsPanel::row_height) {
      const auto standings = watched.contest().standings();
      places.insert(
          static_cast<std::size_t>(std::ranges::find(standings, *grid, &Standing::grid) - standings.begin()));
    }
  }
  EXPECT_EQ(places.size(), 30U);
  EXPECT_EQ(StandingsPanel(watched, room, true, 9).racer_at(9, 10), watched.contest().standings()[9].grid);
}

TEST(RaceShow, TheDirectorStaysWithTheContenderAndShowsEachPrizeBeingWon) {
  for (int number = 0; number < 8; ++number) {
    const RacePlan plan =
        scenarios::draw_of("director " + std::to_string(number), scenarios::mixed_names(20), 200'000, 2);
    WatchedRace watched(plan, {});
    const Overlay overlay(projector);
    int in_view = 0;
    while (!watched.contest().is_decided()) {
      const std::size_t settled = watched.contest().places().size();
      watched.tick({});
      in_view += in_overlay(watched, overlay, marble_of(watched, watched.contest().contender())) ? 1 : 0;
      if (watched.contest().places().size() == settled) continue;
      EXPECT_TRUE(in_overlay(watched, overlay, marble_of(watched, watched.contest().places()[settled].grid)))
          << plan.seed;
      EXPECT_FALSE(watched.has_podium());
    }
    EXPECT_GT(in_view, watched.race().tick() * 85 / 100) << plan.seed;
  }
}

TEST(RaceShow, OnlyACloseFinishIsSlowed) {
  std::set<bool> kinds;
  for (int number = 0; number < 16; ++number) {
    WatchedRace watched = shown_draw("photo " + std::to_string(number), 3, 100'000);
    double pace = 1;
    for (; watched.race().finishers() == 0; watched.tick({})) pace = watched.pace();
    while (!watched.over()) watched.tick({});
    const auto places = watched.contest().places();
    const std::int64_t gap_ticks = places[1].finish_tick.value_or(9999) - places[0].finish_tick.value_or(0);
    if (gap_ticks > 3 && gap_ticks < 20) continue;
    EXPECT_EQ(pace < 1, gap_ticks <= 3) << number;
    EXPECT_EQ(watched.pace(), 1);
    kinds.insert(pace < 1);
  }
  EXPECT_EQ(kinds.size(), 2U);
}

TEST(RaceShow, ThePodiumCoversNeitherTheWinnerNorAnyPanelOnAProjector) {
  for (const std::size_t winners : {1U, 3U, 10U}) {
    WatchedRace watched = shown_draw("podium", 30, 60'000, winners);
    while (!watched.has_podium()) watched.tick({});
    Overlay overlay(projector);
    const ShowLayout layout = show_layout(overlay, {.foot = 68});
    ASSERT_FALSE(needs_whole_sheet(watched, layout));
    const Rect podium = add_podium(overlay, watched, layout, "");
    const Vec2 winner = in_overlay(watched, overlay, marble_of(watched, watched.contest().places()[0].grid))
                            .value_or(Vec2{podium.centre(), podium.middle()});
    for (const Rect& other : {Rect{winner.x, winner.z}.grown(40), layout.standings, layout.progress})
      EXPECT_FALSE(scenarios::overlap(podium, other)) << winners;
  }
}

TEST(RaceShow, CallsAreTrueWhenTheyAreMade) {
  using enum RaceCall::Kind;
  std::set<RaceCall::Kind> heard;
  for (int number = 0; number < 40 && heard.size() < 7; ++number) {
    WatchedRace watched = shown_draw("calls " + std::to_string(number), 30, 400'000);
    while (!watched.contest().is_decided()) {
      watched.tick({});
      const std::optional<RaceCall>& call = watched.commentary().call();
      if (!call || call->tick != watched.race().tick()) continue;
      heard.insert(call->kind);
      const std::uint32_t grid = call->grid.value_or(0);
      const std::size_t rank = rank_of(watched.race(), grid);
      const std::map<RaceCall::Kind, bool> truths{{lead, grid == watched.race().leader()},
                                                  {overtake, call->text.ends_with(ordinal_text(rank))},
                                                  {fall, watched.race().racer(grid).respawn_in > 0},
                                                  {prize, rank == 1}};
      EXPECT_TRUE(!truths.contains(call->kind) || truths.at(call->kind))
          << call->text << " in race " << number;
    }
  }
  EXPECT_THAT(heard,
              testing::UnorderedElementsAre(overtake, fall, lead, gate, last_stretch, photo_finish, prize));
}

TEST(RaceShow, ItsPlacesAreThoseOfTheResults) {
  for (const bool last_wins : {false, true}) {
    RacePlan plan =
        scenarios::draw_of("places", {"Eve", "Eve", "Eve", "Ivo", "Uma", "Uma", "Ada"}, 60'000, 3);
    plan.last_wins = last_wins;
    WatchedRace watched(plan, {});
    while (!watched.contest().is_decided()) watched.tick({});
    const std::vector<Standing> winners = winners_of(plan, watched.race());
    EXPECT_TRUE(std::ranges::equal(watched.contest().places().first(3), winners, {}, &Standing::grid,
                                   &Standing::grid));
  }
}

TEST(RaceShow, WritesOrdinals) {
  std::string text;
  for (const std::size_t place : {1U, 2U, 3U, 4U, 11U, 13U, 21U, 112U, 9999U})
    text += ordinal_text(place) + ' ';
  EXPECT_EQ(text, "1st 2nd 3rd 4th 11th 13th 21st 112th 9999th ");
}

}  // namespace
}  // namespace marbles::client
