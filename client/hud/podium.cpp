#include "client/hud/podium.h"

#include <array>
#include <span>

#include "client/hud/hud.h"
#include "client/hud/name_sheet.h"
#include "client/scene/units.h"

namespace marbles::client {
namespace {

struct Plinth {
  std::size_t column;
  float height;  ///< As a share of the tallest.
  Ink ink;
};

constexpr std::array<Plinth, 3> plinths{{{1, 1, ink::gold}, {0, 0.8F, ink::silver}, {2, 0.64F, ink::bronze}}};
constexpr float podium_padding = 12;
constexpr float podium_heading = 26;
constexpr float podium_remark = 34;
constexpr float least_winner_row = 28;

std::span<const Standing> first_places(const WatchedRace& watched, std::size_t most) {
  const std::span<const Standing> places = watched.contest().places();
  return places.first(std::min(places.size(), most));
}

std::string result_text(const Standing& standing) {
  return standing.finish_tick ? fine_time_text(*standing.finish_tick)
                              : fmt::format("{} m", standing.distance_mm / 1000);
}

std::string podium_title(const WatchedRace& watched) {
  const RacePlan& plan = watched.plan();
  if (plan.teams > 0) return "THE TEAMS";
  if (plan.winners == 1) return plan.last_wins ? "LAST, AND THE WINNER" : "WINNER";
  return plan.winners == watched.contest().people().size() ? "THE ORDER"
                                                           : fmt::format("{} WINNERS", plan.winners);
}

/// The second and the third take their places as they come in.
void add_plinths(Overlay& overlay, const WatchedRace& watched, Rect area) {
  const std::span<const Standing> places = first_places(watched, plinths.size());
  const auto name_of = [&](std::size_t place) { return watched.plan().grid[places[place].grid].name; };
  overlay.add(whole_label(name_of(0), area.take_top(area.height * 0.26F, 4),
                          std::min(area.height / 5.5F, 36.F), ink::gold));
  const float scale = std::min(area.height / 190, 1.F);
  const std::vector<Rect> columns = row_in(area, plinths.size(), 5);
  for (std::size_t place = 0; place < std::min(plinths.size(), watched.contest().people().size()); ++place) {
    const auto [column, height, colour] = plinths.at(place);
    Rect rest = columns.at(column);
    Rect plinth = rest.take_bottom(std::max(104 * scale * height, 40.F), 0);
    add_plastic(overlay, plinth, colour, 10);
    const Rect time = plinth.take_bottom(22, 0);
    overlay.add(Label{std::to_string(place + 1), plinth.centre(), plinth.middle() + 2,
                      std::clamp(plinth.height * 0.6F, 13.F, 34.F), ink::dark, Align::centre});
    if (place >= places.size()) continue;
    overlay.add(
        Label{result_text(places[place]), time.centre(), time.middle() - 2, 12, ink::dark, Align::centre});
    const Rect marble = rest.take_bottom((place == 0 ? 68.F : 42.F) * scale, 2);
    add_badge(overlay, marble.centre(), marble.middle(), marble.height / 2,
              watched.livery(places[place].grid));
    if (place > 0)
      overlay.add(whole_label(name_of(place), rest.take_bottom(std::min(rest.height, 36.F)), 14, ink::text));
  }
}

void add_winner_rows(Overlay& overlay, const WatchedRace& watched, const Rect& area) {
  const std::span<const Standing> winners = first_places(watched, watched.contest().prizes());
  const std::vector<Rect> rows = column_in(area, winners.size(), 4);
  for (std::size_t place = 0; place < winners.size(); ++place) {
    Rect row = rows[place];
    const std::uint32_t grid = winners[place].grid;
    const float unit = std::min(row.height, 44.F);
    add_panel(overlay, row, ink::text.faded(0.09F), 12);
    const Rect number = row.take_left(std::max(unit * 0.8F, 26.F), 6);
    add_panel(overlay, number, place < plinths.size() ? plinths.at(place).ink : ink::quiet, 12);
    overlay.add(Label{std::to_string(place + 1), number.centre(), row.middle(), std::max(unit * 0.5F, 13.F),
                      ink::dark, Align::centre});
    add_badge(overlay, row.take_left(unit * 0.72F, 6).centre(), row.middle(), unit * 0.36F,
              watched.livery(grid));
    Label name = whole_label(watched.plan().grid[grid].name, row.grown(-2, -1),
                             std::clamp(row.height * 0.46F, 14.F, 26.F), ink::text);
    name.x = row.left + 2;
    name.align = Align::left;
    overlay.add(std::move(name));
  }
}

std::vector<std::vector<SheetEntry>> sheet_groups(const WatchedRace& watched) {
  const RacePlan& plan = watched.plan();
  std::vector<std::vector<SheetEntry>> groups(std::max<std::size_t>(plan.teams, 1));
  for (std::size_t team = 0; team < plan.teams; ++team)
    groups[team].push_back({fmt::format("Team {}", team + 1)});
  for (std::size_t place = 0; const Standing& person : first_places(watched, watched.contest().prizes())) {
    groups[team_of(plan, place)].push_back(
        {plan.grid[person.grid].name, person.grid, plan.teams > 0 ? "" : std::to_string(place + 1)});
    ++place;
  }
  return groups;
}

/// The height of all but the names.
float podium_frame(const std::string& remark) {
  return 2 * podium_padding + podium_heading + (remark.empty() ? 0 : podium_remark);
}

/// Returns what is left for the names.
Rect add_podium_card(Overlay& overlay, const Rect& card, const std::string& title,
                     const std::string& remark) {
  add_panel(overlay, card, ink::card, 22);
  Rect rest = card.grown(-podium_padding);
  overlay.add(Label{title, rest.centre(), rest.take_top(podium_heading, 0).middle() - 3, 15, ink::quiet,
                    Align::centre});
  if (!remark.empty())
    overlay.add(
        whole_label(remark, rest.take_bottom(podium_remark, 0).grown(0, -2).moved(0, 4), 12, ink::quiet));
  return rest;
}

}  // namespace

bool needs_whole_sheet(const WatchedRace& watched, const ShowLayout& layout) {
  const float room = layout.podium.height - 2 * podium_padding - podium_heading - podium_remark;
  return watched.plan().teams > 0 ||
         watched.contest().prizes() > std::min<std::size_t>(cells_in(room, least_winner_row, 0), 12);
}

std::size_t add_podium_sheet(Overlay& overlay, const WatchedRace& watched, const ShowLayout& layout,
                             const std::string& remark, std::size_t page) {
  const float frame = podium_frame(remark);
  const NameSheet sheet(sheet_groups(watched), layout.sheet.grown(-podium_padding, -frame / 2));
  const Rect card =
      layout.sheet.centred(std::max(sheet.width() + 2 * podium_padding, 340.F), sheet.height() + frame);
  const std::string pages =
      sheet.pages() > 1 ? fmt::format("  ·  {} of {}", page % sheet.pages() + 1, sheet.pages()) : "";
  const Rect names = add_podium_card(overlay, card, podium_title(watched) + pages, remark);
  sheet.add_to(overlay, watched, names.centred(sheet.width(), names.height), page);
  return sheet.pages();
}

Rect add_podium(Overlay& overlay, const WatchedRace& watched, const ShowLayout& layout,
                const std::string& remark) {
  const float frame = podium_frame(remark);
  const std::size_t prizes = watched.contest().prizes();
  const float height = std::min(layout.podium.height, frame + (prizes == 1 ? 262 : length_of(prizes, 56, 4)));
  const Rect card = Rect(layout.podium).take_top(height);
  const Rect names = add_podium_card(overlay, card, podium_title(watched), remark);
  prizes == 1 ? add_plinths(overlay, watched, names) : add_winner_rows(overlay, watched, names);
  return card;
}

}  // namespace marbles::client
