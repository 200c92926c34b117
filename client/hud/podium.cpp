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
  std::size_t column;
  float height;  ///< As a share of the tallest.
  Ink ink;
};

constexpr std::array<Plinth, 3> plinths{{{1, 1, ink::gold}, {0, 0.8F, {0xC8D0E0}}, {2, 0.62F, {0xE0925C}}}};

std::size_t places_shown(const RacePlan& plan) { return plan.winners > 1 ? plan.winners : plinths.size(); }

std::vector<Standing> podium_places(const WatchedRace& watched) {
  return leading_people(watched.plan(), watched.race(), places_shown(watched.plan()));
}

void add_plinths(Overlay& overlay, const WatchedRace& watched, std::span<const Standing> places,
                 const Rect& area) {
  const float scale = std::min(area.height / 230, 1.F);
  const std::vector<Rect> columns = row_in(area, plinths.size());
  for (std::size_t place = 0; place < places.size(); ++place) {
    const Standing& standing = places[place];
    const auto [column, height, colour] = plinths.at(place);
    Rect rest = columns.at(column);
    const Rect plinth = rest.take_bottom(112 * scale * height, 0);
    const Rect marble = rest.take_bottom(52 * scale, 4);
    const Rect name = rest.take_bottom(46 * scale);
    const float x = plinth.centre();
    add_panel(overlay, plinth, colour, 12);
    add_badge(overlay, x, marble.middle(), marble.height / 2, watched.livery(standing.grid));
    overlay.add(
        whole_label(watched.plan().grid[standing.grid].name, name, name.width < 120 ? 14 : 17, ink::text));
    overlay.add(
        Label{std::to_string(place + 1), x, plinth.top + 22 * scale, 28 * scale, ink::dark, Align::centre});
    overlay.add(Label{
        standing.finish_tick ? fine_time_text(*standing.finish_tick) : metres_text(standing.distance_mm), x,
        plinth.bottom() - 16 * scale, std::max(14 * scale, 12.F), ink::dark, Align::centre});
  }
}

/// In one column, or in two if they are many.
void add_winner_list(Overlay& overlay, const WatchedRace& watched, std::span<const Standing> winners,
                     const Rect& area) {
  const std::size_t most_rows = std::min<std::size_t>(cells_in(area.height, 26, 0), 10);
  const std::size_t columns = winners.size() > most_rows ? 2 : 1;
  const std::size_t shown = winners.size() > 2 * most_rows ? 2 * most_rows - 1 : winners.size();
  const std::size_t rows = (shown + columns - 1) / columns;
  const std::vector<Rect> cells =
      grid_in(area.centred(area.width, 100 * static_cast<float>(rows)), columns, rows, 2);
  const auto cell_of = [&](std::size_t place) { return cells.at(place % rows * columns + place / rows); };
  for (std::size_t place = 0; place < shown; ++place) {
    Rect cell = cell_of(place);
    const std::uint32_t grid = winners[place].grid;
    add_panel(overlay, cell, ink::text.faded(0.08F), 10);
    overlay.add(Label{std::to_string(place + 1), cell.take_left(27, 4).right(), cell.middle(), 15, ink::quiet,
                      Align::right});
    add_badge(overlay, cell.take_left(20, 0).centre(), cell.middle(), 9, watched.livery(grid));
    overlay.add(whole_label(watched.plan().grid[grid].name, cell.grown(-4, -1),
                            std::clamp(std::min(cell.height * 0.55F, cell.width / 9), 12.F, 30.F),
                            ink::gold));
  }
  if (shown < winners.size())
    overlay.add(whole_label(fmt::format("and {} more in the results", winners.size() - shown), cell_of(shown),
                            13, ink::quiet));
}

}  // namespace

bool has_podium(const WatchedRace& watched) {
  const std::size_t places = places_shown(watched.plan());
  return watched.race().over() ||
         (watched.race().finishers() >= places && podium_places(watched).size() == places);
}

void add_podium(Overlay& overlay, const WatchedRace& watched, const std::string& remark, HudRoom room) {
  const RacePlan& plan = watched.plan();
  const std::vector<Standing> places = podium_places(watched);
  const HudLayout layout = hud_layout(overlay, room);
  // Beside a full HUD it stays below the clock.
  const float top = layout.is_compact ? 0 : layout.clock.top + 80;
  const Rect card =
      Rect{0, top, overlay.width, overlay.height - room.foot - top}.grown(-10).centred(520, 430);
  const bool is_low = card.height < 340;
  add_panel(overlay, card, ink::panel.faded(1.5F), 28);
  Rect rest = card.grown(card.width < 400 ? -12 : -20, is_low ? -8 : -12);
  const Rect heading = rest.take_top(is_low ? 18 : 28, 4);
  overlay.add(Label{plan.winners > 1 ? fmt::format("{} WINNERS", plan.winners) : "WINNER", heading.centre(),
                    heading.middle(), 14, ink::quiet, Align::centre});
  const float line = is_low ? 22 : 28;
  if (!remark.empty()) overlay.add(whole_label(remark, rest.take_bottom(line, 0), 14, ink::quiet));
  overlay.add(whole_label("Seed: " + proto::shown_seed(plan.seed), rest.take_bottom(line), 14, ink::text));
  if (plan.winners == 1) {
    overlay.add(whole_label(plan.grid[places.front().grid].name, rest.take_top(is_low ? 34 : 68, 4),
                            is_low ? 24 : 34, ink::gold));
    add_plinths(overlay, watched, places, rest);
  } else {
    add_winner_list(overlay, watched, places, rest);
  }
}

}  // namespace marbles::client
