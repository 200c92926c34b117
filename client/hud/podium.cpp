#include <array>
#include <span>

#include "client/draws/race_plan.h"
#include "client/hud/hud.h"
#include "client/hud/race_hud.h"
#include "client/scene/units.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Plinth {
  float x;
  float height;
  Ink ink;
};

constexpr std::array<Plinth, 3> plinths{{{0, 112, ink::gold}, {-164, 88, {0xC8D0E0}}, {164, 68, {0xE0925C}}}};

std::size_t places_shown(const RacePlan& plan) { return plan.winners > 1 ? plan.winners : plinths.size(); }

std::vector<Standing> podium_places(const WatchedRace& watched) {
  return leading_people(watched.plan(), watched.race(), places_shown(watched.plan()));
}

void add_plinths(Overlay& overlay, const WatchedRace& watched, std::span<const Standing> places,
                 float floor) {
  for (std::size_t place = 0; place < places.size(); ++place) {
    const Standing& standing = places[place];
    const auto [offset, height, colour] = plinths.at(place);
    const float x = overlay.width / 2 + offset;
    overlay.add(Panel{x - 78, floor - height, 156, height, 12, colour});
    add_badge(overlay, x, floor - height - 26, 26, watched.livery(standing.grid));
    overlay.add(whole_label(watched.plan().grid[standing.grid].name, {x, floor - height - 80, 154, 46}, 17,
                            ink::text));
    overlay.add(Label{std::to_string(place + 1), x, floor - height + 24, 28, ink::dark, Align::centre});
    overlay.add(Label{
        standing.finish_tick ? fine_time_text(*standing.finish_tick) : metres_text(standing.distance_mm), x,
        floor - 16, 14, ink::dark, Align::centre});
  }
}

/// In one column, or in two if they are many.
void add_winner_list(Overlay& overlay, const WatchedRace& watched, std::span<const Standing> winners,
                     float top) {
  constexpr std::size_t most_rows = 10;
  const std::size_t columns = winners.size() > most_rows ? 2 : 1;
  const std::size_t shown = winners.size() > 2 * most_rows ? 2 * most_rows - 1 : winners.size();
  const std::size_t rows = (shown + columns - 1) / columns;
  const float width = 480 / static_cast<float>(columns);
  const float pitch = std::min(300 / static_cast<float>(rows), 100.F);
  const auto corner_of = [&](std::size_t place) {
    const std::size_t column = place / rows;
    return std::pair{overlay.width / 2 - 240 + width * static_cast<float>(column),
                     top + 150 + pitch * (static_cast<float>(place % rows) - static_cast<float>(rows) / 2)};
  };
  for (std::size_t place = 0; place < shown; ++place) {
    const auto [left, upper] = corner_of(place);
    const float middle = upper + pitch / 2;
    const std::uint32_t grid = winners[place].grid;
    overlay.add(Panel{left + 2, upper + 1, width - 4, pitch - 2, 10, ink::text.faded(0.08F)});
    overlay.add(Label{std::to_string(place + 1), left + 30, middle, 15, ink::quiet, Align::right});
    add_badge(overlay, left + 45, middle, 9, watched.livery(grid));
    overlay.add(whole_label(watched.plan().grid[grid].name,
                            {left + 26 + width / 2, middle, width - 68, pitch - 4},
                            std::min(pitch * 0.52F, 30.F), ink::gold));
  }
  if (shown == winners.size()) return;
  const auto [left, upper] = corner_of(shown);
  overlay.add(Label{fmt::format("and {} more in the results", winners.size() - shown), left + width / 2,
                    upper + pitch / 2, 13, ink::quiet, Align::centre});
}

}  // namespace

bool has_podium(const WatchedRace& watched) {
  const std::size_t places = places_shown(watched.plan());
  return watched.race().over() ||
         (watched.race().finishers() >= places && podium_places(watched).size() == places);
}

void add_podium(Overlay& overlay, const WatchedRace& watched, const std::string& remark) {
  const RacePlan& plan = watched.plan();
  const std::vector<Standing> places = podium_places(watched);
  const float centre = overlay.width / 2;
  const float top = overlay.height / 2 - 200;
  overlay.add(Panel{centre - 260, top, 520, 430, 28, ink::panel.faded(1.5F)});
  overlay.add(Label{plan.winners > 1 ? fmt::format("{} WINNERS", plan.winners) : "WINNER", centre, top + 26,
                    14, ink::quiet, Align::centre});
  if (plan.winners == 1) {
    overlay.add(whole_label(plan.grid[places.front().grid].name, {centre, top + 78, 480, 68}, 34, ink::gold));
    add_plinths(overlay, watched, places, top + 350);
  } else {
    add_winner_list(overlay, watched, places, top + 50);
  }
  overlay.add(
      whole_label("Seed: " + proto::shown_seed(plan.seed), {centre, top + 375, 480, 28}, 14, ink::text));
  overlay.add(whole_label(remark, {centre, top + 404, 480, 28}, 14, ink::quiet));
}

}  // namespace marbles::client
